import type { Cell } from "@gridcade/grid-collision";
import { createRandom, nextInt } from "@gridcade/random";
import type { Emit } from "./events.js";
import type { Luck, MonsterKind, ThingKind } from "./kinds.js";
import { DICE_SHOWN } from "./numbers.js";
import type { Creature, State } from "./state.js";

/** `opening` comes first, for a lesson that needs a 1 to burn. */
export function startDice(seed: string, opening: readonly number[]): State["dice"] {
  const dice = { stream: createRandom(seed, "dice"), queue: [...opening], taken: 0 };
  refill(dice);
  return dice;
}

/** A die out of the bank makes the queue longer than is shown, until one is taken. */
export function refill({ queue, stream }: State["dice"]): void {
  while (queue.length < DICE_SHOWN) queue.push(nextInt(stream, 1, 6));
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
export function takeDie(state: State, { creature, on, at, knack }: Risk, emit: Emit): Luck {
  const { dice } = state;
  const value = dice.queue.shift() as number;
  refill(dice);
  dice.taken++;
  const luck = luckOf(value + knack);
  if (state.chronicle) state.roll = { value, knack, luck };
  emit({ type: "die", x: at.x, y: at.y, value, knack, luck, on, creature: creature.id });
  return luck;
}
