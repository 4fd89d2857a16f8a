import {
  chooseActor,
  distance,
  indexOf,
  least,
  luckOf,
  type SeatView,
  type SeenCreature,
  type SeenThing,
} from "../rules/index.js";
import { fieldTo } from "./steps.js";

/** In steps: a creature that goes further is alone for too long. */
const REACH = 15;

/** A way to be rid of the next die. */
export interface Waste {
  readonly die: number;
  readonly mushroom: SeenThing;
  /** Of the creature that would go. */
  readonly steps: number;
}

/** If the next die is bad: the mushroom that is the shortest walk for one of this group, on the screen or off it. */
export function findWaste(view: SeatView, group: readonly SeenCreature[]): Waste | undefined {
  const [die] = view.dice;
  if (die === undefined || luckOf(die) !== "bad") return undefined;
  const ways = view.things.flatMap((mushroom) => {
    // An order to a cell with a monster on it is an attack.
    const isFree = view.monsters.every((monster) => distance(monster, mushroom) > 0);
    const eater =
      mushroom.kind === "mushroom" && mushroom.uses > 0 && isFree && chooseActor(group, "mushroom", mushroom);
    if (!eater || distance(eater, mushroom) > REACH) return [];
    const steps = fieldTo(mushroom, view).distances[indexOf(view, eater)] ?? Number.POSITIVE_INFINITY;
    return steps <= REACH ? [{ die, mushroom, steps }] : [];
  });
  return least(ways, ({ steps }) => steps);
}
