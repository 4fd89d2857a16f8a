import { eggHunter, quotasOf, TICKS_PER_SECOND } from "@gridcade/game-egg-hunter/rules";
import {
  Dialog,
  formatClock,
  GameMenu,
  MenuButton,
  RaceResult,
  SavesDialog,
  type Standing,
  WaysOut,
} from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { app } from "../../app.js";
import { help } from "../../help.js";
import { Icon, Medals } from "../../icons.js";
import { keys } from "../../keys.js";
import { links } from "../../links.js";
import { describeSave, saves } from "../../progress.js";
import { replays } from "../../replays.js";
import { daily, scoring } from "../../scores.js";
import { catalog, mapAfter, play } from "../../title/catalog.js";
import { words } from "../../words/index.js";
import type { Outing } from "../outings.js";
import type { Session } from "../session.js";

function waysOut({ setup, replay }: Session): Parameters<typeof WaysOut>[0] {
  const name = setup.maps[0]?.name.replace(/\.ehm$/i, "") ?? "";
  return { leaveLabel: words().maps, onWatch: () => replays.watch(name, replay()) };
}

interface MenuProps {
  readonly session: Session;
  readonly outing: Outing;
}

export function Menu({ session, outing }: MenuProps): JSX.Element {
  const [savesOpen, setSavesOpen] = useState(false);
  if (savesOpen) {
    const close = (): void => setSavesOpen(false);
    return <SavesDialog saves={saves} describe={describeSave} onSave={session.saveAs} onLoad={play} onClose={close} />;
  }
  const restartable = outing.canStart ? session : undefined;
  return (
    <GameMenu
      {...waysOut(session)}
      session={restartable}
      keys={keys}
      help={help()}
      describe={describeSave}
      onClose={session.resume}
    >
      <MenuButton glyph="save" label={words().saveOrLoad} onClick={() => setSavesOpen(true)} />
      <links.ShareButton title={session.details.title} session={session} />
    </GameMenu>
  );
}

function lineFor(score: number, { before, isBest }: Standing): string {
  const t = words();
  if (before === undefined) return t.firstTime(scoring.format(score));
  return (isBest ? t.newBest : t.behindBest)(scoring.format(score), scoring.format(before));
}

export function Ending({ session, outing }: MenuProps): JSX.Element {
  const t = words();
  const { state, slot } = session;
  const won = session.outcome === "won";
  const standing = session.parts.standing.value;
  // A later line then gives the time, to the tenth.
  const isTimed = won && (outing.isRanked || outing.challenge !== undefined);
  const next = won && !app.isTestPlay ? mapAfter(slot) : undefined;
  return (
    <Dialog title={won ? t.won : t.lost} gameKeys={keys} onClose={() => app.go()} class="ending">
      <Icon name={won ? "emblem-won" : "emblem-lost"} class="emblem" />
      <Medals quotas={quotasOf(state)} hatched={state.hatched} />
      <p>{t.summary(state.hatched, isTimed ? undefined : formatClock(state.time / TICKS_PER_SECOND))}</p>
      {!won && <p>{t.whyLost}</p>}
      {standing?.score !== undefined && <p class="standing">{lineFor(standing.score, standing)}</p>}
      {outing.isRanked && <daily.Result session={session} />}
      <RaceResult game={eggHunter} scoring={scoring} rival={outing.challenge} session={session} />
      {next && <MenuButton primary glyph="play" label={t.nextMap(catalog.titleOf(next))} onClick={() => play(next)} />}
      {outing.canStart && (
        <MenuButton
          primary={!next}
          glyph="restart"
          label={won && outing.isRanked ? t.raceGhost : app.words().restart}
          onClick={session.restart}
        />
      )}
      <links.ShareButton title={session.details.title} session={session} />
      <WaysOut {...waysOut(session)} />
    </Dialog>
  );
}
