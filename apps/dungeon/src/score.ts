import { type State, TICKS_PER_SECOND, TRAPPER } from "@gridcade/game-dungeon/rules";

/** How far a flock got. */
export type Result = { readonly seconds: number } & ({ readonly out: number } | { readonly floor: number });

const SECONDS = 100_000;
/** Above any floor. */
const ESCAPED = 100;

/**
 * One number that ranks results: an escape by how many got out and then by its speed, and a loss by its floor and then
 * by how long it was put off. The trapper's is the same, negated.
 */
export function scoreOf({ outcome, creatures, floor, tick }: State, seat: number): number | undefined {
  if (outcome === "playing") return undefined;
  const seconds = Math.min(SECONDS - 1, Math.floor(tick / TICKS_PER_SECOND));
  const score =
    outcome === "escaped"
      ? (ESCAPED + creatures.length) * SECONDS + (SECONDS - 1 - seconds)
      : floor.number * SECONDS + seconds;
  return seat === TRAPPER ? -score : score;
}

export function resultOf(score: number): Result {
  const [rank, rest] = [Math.floor(Math.abs(score) / SECONDS), Math.abs(score) % SECONDS];
  return rank > ESCAPED ? { out: rank - ESCAPED, seconds: SECONDS - 1 - rest } : { floor: rank, seconds: rest };
}
