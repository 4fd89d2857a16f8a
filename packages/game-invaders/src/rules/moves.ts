import type { Command } from "./commands.js";
import { craftsOf, isFlying, type State } from "./state.js";

/** So that a search gives up no life for a few kills. */
const POINTS_A_LIFE = 500;

const LEFT: Command = { action: "left", pressed: false };
const RIGHT: Command = { action: "right", pressed: false };
const FIRE: Command = { action: "fire", pressed: true };
const BEAM: Command = { action: "beam", pressed: true };

/** Each way that the ship can go, with each weapon that it can use. */
export function moves(state: State, seat = 0): Command[][] {
  const craft = craftsOf(state)[seat];
  if (!craft || !isFlying(state, craft)) return [[]];
  const { ship, beam } = craft;
  const { beams, numbers } = state;
  const ways = [[], ...(ship.x > 0 ? [[LEFT]] : []), ...(ship.x < numbers.field.width - ship.width ? [[RIGHT]] : [])];
  const weapons = beam > 0 ? [[]] : [[], [FIRE], ...(beams > 0 ? [[BEAM]] : [])];
  return weapons.flatMap((weapon) => ways.map((way) => [...way, ...weapon]));
}

/** The game cannot be won, so this is a hint of a high score. */
export function progress({ score, lives }: State): number {
  return score + lives * POINTS_A_LIFE;
}
