import type { Cell } from "@gridcade/grid-collision";
import { createRandom, nextInt } from "@gridcade/random";
import type { Emit } from "./events.js";
import type { Luck, MonsterKind, ThingKind } from "./kinds.js";
import type { Creature, State } from "./state.js";

const DICE_SHOWN = 5;

/** `opening` comes first, for a lesson that needs a 1 to burn. */
export function startDice(seed: string, opening: readonly number[]): State["dice"] {
  const stream = createRandom(seed, "dice");
  const queue = [...opening];
  while (queue.length < DICE_SHOWN) queue.push(nextInt(stream, 1, 6));
  return { stream, queue, taken: 0 };
}

/** What a die comes to, with a knack added. */
export function luckOf(score: number): Luck {
  return score <= 2 ? "bad" : score <= 4 ? "fair" : "great";
}

export interface Risk {
  readonly creature: Creature;
  readonly on: ThingKind | MonsterKind;
  readonly at: Cell;
  readonly knack: number;
}

/** The only way that chance touches an act. */
export function takeDie({ dice }: State, { creature, on, at, knack }: Risk, emit: Emit): Luck {
  const value = dice.queue.shift() as number;
  dice.queue.push(nextInt(dice.stream, 1, 6));
  dice.taken++;
  const luck = luckOf(value + knack);
  emit({ type: "die", x: at.x, y: at.y, value, knack, luck, on, creature: creature.id });
  return luck;
}
