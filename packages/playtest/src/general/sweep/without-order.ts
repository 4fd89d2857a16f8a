import { hashOfPair, mix, type Packed } from "../states/packed.js";
import type { Packer } from "../states/packer.js";
import type { Slot } from "../states/slot.js";

/** The list item that a slot is, or is a member of. */
function itemOf(slot: Slot): Slot | undefined {
  if (slot.list) return slot;
  return slot.parent?.list && slot.parent.members ? slot.parent : undefined;
}

/**
 * Takes the order out of a state's lists. Four crates that are alike can lie on the same four cells in 24 orders, and a
 * search need not try them all.
 */
export function withoutOrder({ slots, tokens }: Packer, packed: Packed): Packed {
  const rest: number[] = [];
  let bag = 0;
  for (let at = 0; at < packed.length; ) {
    const item = itemOf(slots[packed[at] as number] as Slot);
    if (!item) {
      rest.push(packed[at++] as number, packed[at++] as number);
      continue;
    }
    // The changes of one item lie together.
    const begin = at;
    while (at < packed.length && itemOf(slots[packed[at] as number] as Slot) === item) at += 2;
    let was = item.within?.id ?? 0;
    let is = was;
    for (const slot of item.members?.values() ?? [item]) {
      const first = tokens.tokenOf(slot.first);
      let token = first;
      for (let change = begin; change < at; change += 2)
        if (packed[change] === slot.id) token = packed[change + 1] as number;
      was = mix(was, hashOfPair(0, 0, first));
      is = mix(is, hashOfPair(0, 0, token));
    }
    bag += is - was;
  }
  if (bag !== 0) rest.push(-1, bag);
  return rest;
}
