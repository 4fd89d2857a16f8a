import { starsOf } from "@gridcade/game-tower-defense/rules";
import { recordWin, type Session } from "../progress.js";
import { bestWaves, daily } from "../scores.js";
import type { Scenario } from "./scenario.js";

/** Called whenever a game is saved, so that an endless one counts even if it is given up. A link's counts for nothing. */
export function recordResult(session: Session, { source }: Scenario): void {
  const { state, outcome } = session;
  const { resultId } = session.details;
  if (source.from === "day" && outcome) daily.record(session);
  if (source.from !== "file") return;
  if (source.mode !== "endless") {
    if (outcome === "won") recordWin(resultId, starsOf(state));
  } else if (state.waves.started > (bestWaves.all.peek().get(resultId)?.score ?? 0)) {
    bestWaves.offer(resultId, session);
  }
}
