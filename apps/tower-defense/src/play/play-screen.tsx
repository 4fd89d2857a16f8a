import { GameMenu, IconButton, keepKeysOnGame, useSession, ViewCanvas } from "@gridcade/game-kit";
import { type State, setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import type { Level } from "@gridcade/tdl-parser";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { app, stage } from "../app.js";
import { keys } from "../keys.js";
import type { LevelEntry } from "../levels/catalog.js";
import { levelTitle } from "../levels/level-title.js";
import { useMusic } from "../music.js";
import { results, saves } from "../progress.js";
import { replays } from "../replays.js";
import { words } from "../words/index.js";
import { connectPlay } from "./connect-play.js";
import { type Play, ZOOM_STEP } from "./controls.js";
import { BuildPanel } from "./hud/build-panel.js";
import { Coach } from "./hud/coach.js";
import { KeyLegend } from "./hud/key-legend.js";
import { OutcomeDialog } from "./hud/outcome-dialog.js";
import { TopBar } from "./hud/top-bar.js";
import { TowerPanel, TreePanel } from "./hud/tower-panel.js";
import { WavePanel } from "./hud/wave-panel.js";

export function PlayScreen({ entry, level }: { entry: LevelEntry; level: Level }): JSX.Element | null {
  const session = useSession({
    game: towerDefense,
    view: stage.scene<State>("play"),
    saves,
    slot: entry.slot,
    fingerprint: entry.fingerprint,
    newGame: () => ({ setup: setupFor(level), details: { resultId: entry.resultId } }),
    hasBegun: ({ nextId, felled, waves }) => nextId > 1 || felled.length > 0 || waves.started > 0,
    // A level that was opened plays just as its file says.
    connect: (played) => connectPlay(played, { beginner: results.peek().size === 0 && entry.shelf === "levels" }),
  });
  useMusic(level.musicPath, session !== undefined && !session.outcome);
  const interrupted = app.problems.value.length > 0;
  useEffect(() => void (interrupted && session?.pause()), [interrupted, session]);
  return session ? <Board key={session.id} entry={entry} play={session.parts.play} /> : null;
}

function Board({ entry, play }: { entry: LevelEntry; play: Play }): JSX.Element {
  const t = words();
  const { session, camera, menu } = play;
  const watch = (): void => replays.watch(entry.name.replace(/^.*\/|\.tdl$/gi, ""), session.replay());
  function closeMenu(): void {
    if (!menu.value?.wasPaused) session.resume();
    menu.value = undefined;
  }
  return (
    <main class="play" onMouseDown={keepKeysOnGame}>
      <TopBar {...play} title={levelTitle(entry.name)} />
      <div class="board">
        <ViewCanvas view={session.view} label={t.board} />
        <Coach {...play} />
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
      {!session.outcome && menu.value && (
        <GameMenu session={session} keys={keys} leaveLabel={t.levels} onWatch={watch} onClose={closeMenu} />
      )}
      {session.outcome && <OutcomeDialog entry={entry} session={session} onWatch={watch} />}
    </main>
  );
}
