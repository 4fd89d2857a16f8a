import { chance, type Random } from "@gridcade/random";

/** Applies a change once or a few times: one fault gets furthest into a reader, and several meet each other. */
export function inRounds<Value>(random: Random, value: Value, change: (value: Value) => Value): Value {
  let changed = change(value);
  for (let round = 1; round < 8 && chance(random, 0.4); round++) changed = change(changed);
  return changed;
}
