import {
  CountIn,
  dayOf,
  GameMenu,
  IconButton,
  keepKeysOnGame,
  MenuButton,
  useSession,
  ViewCanvas,
} from "@gridcade/game-kit";
import { type State, towerDefense } from "@gridcade/game-tower-defense/rules";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { app, stage } from "../app.js";
import { help } from "../help.js";
import { keys } from "../keys.js";
import { links } from "../links.js";
import { useMusic } from "../music.js";
import { saves } from "../progress.js";
import { replays } from "../replays.js";
import { words } from "../words/index.js";
import { Attention } from "./attention.js";
import { connectPlay } from "./connect-play.js";
import { type Play, ZOOM_STEP } from "./controls.js";
import { BossBar } from "./hud/boss-bar.js";
import { BuildPanel } from "./hud/build-panel.js";
import { Coach } from "./hud/coach.js";
import { KeyLegend } from "./hud/key-legend.js";
import { MonsterCard } from "./hud/monster-card.js";
import { OrderTools } from "./hud/order-tools.js";
import { OutcomeDialog } from "./hud/outcome-dialog.js";
import { RaceLine } from "./hud/race-line.js";
import { TopBar } from "./hud/top-bar.js";
import { TowerPanel, TreePanel } from "./hud/tower-panel.js";
import { WavePanel } from "./hud/wave-panel.js";
import { retryWave, waveToRetry } from "./retry.js";
import type { Scenario } from "./scenario.js";

export function PlayScreen({ scenario }: { scenario: Scenario }): JSX.Element | null {
  const { slot, fingerprint, resultId, seed, source } = scenario;
  const [attention] = useState(() => new Attention());
  const session = useSession({
    game: towerDefense,
    view: stage.scene<State>("play"),
    saves,
    slot,
    fingerprint,
    newGame: () => ({ setup: { ...scenario.setup(), undo: true, tally: true } as const, seed, details: { resultId } }),
    continues: ({ details }) => source.from === "file" || details.resultId === resultId,
    hasBegun: ({ nextId, felled, waves }) => nextId > 1 || felled.length > 0 || waves.started > 0,
    countIn: (state) => attention.needsCountIn(state),
    connect: (played) => connectPlay(played, scenario, attention),
  });
  useMusic(scenario.musicPath, session !== undefined && !session.outcome);
  const interrupted = app.problems.value.length > 0;
  useEffect(() => void (interrupted && session?.pause()), [interrupted, session]);
  // An earlier random game that is taken up again is of another level, which the address must name for a reload.
  const playedId = session?.details.resultId ?? resultId;
  useEffect(() => {
    if (source.from === "chance" && playedId !== resultId) app.replace("random", playedId);
  }, [playedId]);
  return session ? <Board key={session.id} scenario={scenario} play={session.parts.play} /> : null;
}

function Board({ scenario, play }: { scenario: Scenario; play: Play }): JSX.Element {
  const t = words();
  const { session, camera, menu, selection } = play;
  const { source } = scenario;
  const { resultId } = session.details;
  const otherDay = resultId === scenario.resultId ? undefined : dayOf(resultId);
  const title = otherDay ? `${t.levelOfDay} ${otherDay}` : scenario.title;
  const watch = (): void => replays.watch(scenario.fileName, session.replay());
  return (
    <main class="play" onMouseDown={keepKeysOnGame}>
      <TopBar {...play} title={title} />
      <div class="board">
        <ViewCanvas view={session.view} label={t.board} />
        <div class={`board-news ${selection.placing.value || selection.casting.value ? "aiming" : ""}`}>
          {source.from === "link" && source.rival && <RaceLine session={session} rival={source.rival} />}
          <BossBar {...play} />
          <Coach {...play} />
          <MonsterCard {...play} />
        </div>
        <CountIn session={session} />
        <OrderTools {...play} />
        <div class="camera-tools">
          <IconButton glyph="plus" label={t.actions.zoomIn} onClick={() => camera.zoom(ZOOM_STEP)} />
          <IconButton glyph="minus" label={t.actions.zoomOut} onClick={() => camera.zoom(1 / ZOOM_STEP)} />
          <IconButton glyph="fit" label={t.actions.fit} onClick={play.fitBoard} />
        </div>
      </div>
      <aside class="panel">
        <WavePanel {...play} />
        <BuildPanel {...play} />
        <TowerPanel {...play} />
        <TreePanel {...play} />
        <KeyLegend />
      </aside>
      {!session.outcome && menu.value && <Menu {...play} scenario={scenario} title={title} onWatch={watch} />}
      {session.outcome && <OutcomeDialog {...play} scenario={scenario} title={title} onWatch={watch} />}
    </main>
  );
}

function Menu(props: Play & { scenario: Scenario; title: string; onWatch(): void }): JSX.Element {
  const t = words();
  const { session, menu, scenario, title, onWatch } = props;
  const wave = waveToRetry(session);
  function close(): void {
    if (!menu.value?.wasPaused) session.resume();
    menu.value = undefined;
  }
  return (
    <GameMenu session={session} keys={keys} help={help()} leaveLabel={t.levels} onWatch={onWatch} onClose={close}>
      {wave && (
        <MenuButton
          glyph="step-back"
          label={t.retryWave(wave)}
          onClick={() => retryWave(session, wave, scenario.fingerprint)}
        />
      )}
      <links.ShareButton title={title} session={session} />
    </GameMenu>
  );
}
