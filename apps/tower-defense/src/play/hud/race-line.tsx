import { createGhost, type Rival } from "@gridcade/game-kit";
import { type Command, type Setup, scoreOf, tickAtTime, towerDefense } from "@gridcade/game-tower-defense/rules";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Fact } from "../../icons.js";
import type { Session } from "../../progress.js";
import { words } from "../../words/index.js";

/** How the sender of a link stood after as much play, beside the player's own score. */
export function RaceLine({ session, rival }: { session: Session; rival: Rival<Command, Setup> }): JSX.Element {
  const t = words();
  const ghost = useMemo(() => createGhost(towerDefense, rival.replay), [rival]);
  // By time, since each order takes a tick of its own.
  const theirs = ghost.at(tickAtTime(rival.replay, session.state.time));
  return (
    <p class="race-line">
      <span class="theirs">
        <b>{t.rival}</b>
        <Fact icon="icon-heart" label={t.lives} value={theirs.lives} />
        <Fact icon="icon-wave" label={t.wave} value={theirs.waves.started} />
        <Fact icon="icon-trophy" label={t.score} value={scoreOf(theirs)} />
      </span>
      <span class="ours">
        <b>{t.you}</b>
        <Fact icon="icon-trophy" label={t.score} value={scoreOf(session.state)} />
      </span>
    </p>
  );
}
