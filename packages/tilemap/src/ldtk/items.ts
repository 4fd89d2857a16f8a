import type * as z from "zod/mini";
import { checked } from "../reading/checked.js";
import type { Place } from "../reading/place.js";

/** A value of a file, and where it stands. */
export interface Placed<Value> {
  readonly value: Value;
  readonly place: Place;
}

/** The items of the list at `place`, each checked when its turn comes. */
export function* itemsOf<Value>(
  list: readonly unknown[],
  shape: z.ZodMiniType<Value>,
  what: string,
  place: Place,
): Generator<Placed<Value>> {
  for (const [index, item] of list.entries()) {
    const itemPlace = place.at(index);
    yield { value: checked(shape, item, what, itemPlace), place: itemPlace };
  }
}
