// Turns routes into key presses.
import { type Command, DIRECTIONS } from "../rules/commands.js";
import { landOf } from "../rules/queries.js";
import { type Land, NONE } from "../rules/state.js";
import { cellIn, FLYING, FOOT, landIn, playerNode, spotIn, travelIn } from "./nodes.js";
import type { Playthrough } from "./playthrough.js";
import { ACT, type Route, type Step } from "./route.js";

const ACT_KEY: Command = { action: "act", pressed: true };

const keyFor = (move: number): Command =>
  move === ACT ? ACT_KEY : { action: DIRECTIONS[move] as (typeof DIRECTIONS)[number], pressed: true };

/** What stops a train, if the player is in one that rolls. */
const brake = ({ state }: Playthrough): Command[] => (state.player.heading === NONE ? [] : [ACT_KEY]);

/** Stays where it is for some ticks, or until something holds. */
export function wait(game: Playthrough, ticks: number, until?: () => boolean): void {
  for (let done = 0; done < ticks && !game.isOver; done++) {
    if (game.state.player.heading === NONE) game.tick();
    else game.tick(ACT_KEY);
    if (until?.()) return;
  }
}

/** Until a key that is pressed on the next tick takes effect at once. */
function finishStep(game: Playthrough): void {
  while (game.state.player.stepLeft > 1 && !game.isOver) game.tick();
}

/** Presses a key, and says yes to what it asks. */
function press(game: Playthrough, move: number, keepsRolling: boolean): void {
  if (game.isOver) return;
  game.tick(...(keepsRolling ? [] : brake(game)), keyFor(move));
  if (game.state.question && !game.isOver) game.tick(ACT_KEY);
}

function hasDuck({ state }: Playthrough, { to, passage }: Step): boolean {
  if (passage !== undefined || travelIn(to) === FLYING) return false;
  const isBoarding = travelIn(to) !== FOOT && !landOf(state).vehicle;
  return !isBoarding && (state.lands[landIn(to)] as Land).standing.has(cellIn(to));
}

/**
 * Follows a route, and uses what is at its end. It waits `patience` ticks at most for a duck in the way.
 *
 * @returns the spot that it could not get to, if any.
 */
export function follow(game: Playthrough, { steps, use }: Route, patience: number): number | undefined {
  const { state } = game;
  for (const step of steps) {
    finishStep(game);
    if (hasDuck(game, step)) wait(game, patience, () => !hasDuck(game, step));
    if (hasDuck(game, step)) return spotIn(step.to);
    press(game, step.move, travelIn(step.to) !== FOOT);
    if (playerNode(state) !== step.to) return spotIn(step.to);
  }
  finishStep(game);
  if (use !== undefined) press(game, use, false);
  return undefined;
}
