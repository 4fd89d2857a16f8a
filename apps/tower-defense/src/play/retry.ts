import { inSlices, randomSeed } from "@gridcade/game-kit";
import { rewindToWave } from "@gridcade/game-tower-defense/rules";
import { app } from "../app.js";
import type { Session } from "../progress.js";

/** The slots whose next session is a retry. */
const retried = new Set<string>();
const rewinding = new WeakSet<Session>();

/** The latest wave to have begun. No commands lead to the start of a game that was edited, so that has none. */
export function waveToRetry(session: Session): number | undefined {
  return (!session.replay().start && session.state.waves.started) || undefined;
}

/** Goes back to just before a wave. It is worked out from the game's replay, so it needs nothing stored of its own. */
export async function retryWave(session: Session, wave: number, fingerprint: string | undefined): Promise<void> {
  if (rewinding.has(session)) return;
  rewinding.add(session);
  const { saves, slot, setup, details } = session;
  const route = app.route.peek();
  const snapshot = await inSlices(rewindToWave(session.replay(), wave), () => app.route.peek() === route);
  if (!snapshot) return;
  // Older than any of the slot's games, until loading it makes it the newest.
  const summary = { slot, generation: -1, at: Date.now(), tick: snapshot.tick, over: false, fingerprint, details };
  const save = { id: `retry-${randomSeed()}`, ...summary };
  await saves.write(save, { setup, snapshot });
  if (app.route.peek() !== route) return;
  retried.add(slot);
  saves.load(save);
}

/** Whether the session that is starting is a retry. It answers once. */
export function takeRetry({ slot }: Session): boolean {
  return retried.delete(slot);
}
