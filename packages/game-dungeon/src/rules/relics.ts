import { nextInt } from "@gridcade/random";
import type { Command } from "./commands.js";
import { refill } from "./dice.js";
import type { Emit } from "./events.js";
import { flockOf, type State } from "./state.js";

export type Bend = Extract<Command, { type: "reroll" | "swap" | "bank" | "unbank" }>;

/** Uses a relic on the dice queue. One that could change nothing spends no charge. */
export function bendDice(state: State, command: Bend, emit: Emit): void {
  const { pouch, dice, ground } = state;
  const { queue } = dice;
  const { type } = command;
  const before = queue[0] as number;
  if (!pouch || (type !== "unbank" && pouch.charges[type] === 0)) return;
  if (command.type === "reroll") queue[0] = nextInt(dice.stream, 1, 6);
  else if (command.type === "swap") {
    const other = queue[command.place];
    if (other === undefined || other === before) return;
    [queue[0], queue[command.place]] = [other, before];
  } else if (command.type === "bank") {
    if (pouch.banked !== undefined) return;
    pouch.banked = queue.shift();
    refill(dice);
  } else {
    if (pouch.banked === undefined) return;
    queue.unshift(pouch.banked);
    pouch.banked = undefined;
  }
  if (type !== "unbank") pouch.charges[type]--;
  const { x, y } = flockOf(state)[0] ?? ground.entrance;
  emit({ type, x, y, before, after: queue[0] as number });
}
