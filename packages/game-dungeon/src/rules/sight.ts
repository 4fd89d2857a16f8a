import type { Emit } from "./events.js";
import { stop } from "./flock.js";
import { isTrap, type ThingKind } from "./kinds.js";
import { toTicks } from "./numbers.js";
import { isLit } from "./seat-view.js";
import { flockOf, type Monster, type State, type Thing } from "./state.js";
import { distance, indexOf } from "./walking.js";

/** Something that has just come in sight, and is worth a decision. */
export type Find = Thing | Monster;

const PASSED_BY: readonly ThingKind[] = ["door", "rubble", "mushroom"];

/** Brings what the shepherd knows up to what the creatures see now. */
export function look(state: State): Find | undefined {
  const finds: Find[] = [];
  const { floor, ground } = state;
  if (floor.stirred) light(state);
  for (const thing of floor.things) {
    if (thing.seen || isTrap(thing.kind) || !isLit(floor, indexOf(ground, thing))) continue;
    thing.seen = true;
    if (!PASSED_BY.includes(thing.kind)) finds.push(thing);
  }
  for (const monster of floor.monsters) {
    if (monster.seenAs !== undefined || !isLit(floor, indexOf(ground, monster))) continue;
    monster.seenAs = ++state.monstersSeen;
    finds.push(monster);
  }
  // The stairs come in sight with their guard, and are the greater news.
  return finds.find(({ kind }) => kind === "stairs") ?? finds.at(-1);
}

function light(state: State): void {
  const { floor, ground, numbers } = state;
  ground.opaque.set(ground.blocked);
  for (const thing of floor.things) {
    if (thing.kind === "door" && thing.uses > 0) ground.opaque[indexOf(ground, thing)] = 1;
  }
  const lit: number[] = new Array(Math.ceil(ground.blocked.length / 32)).fill(0);
  const reveal = (x: number, y: number): void => {
    const cell = y * ground.width + x;
    lit[cell >> 5] = (lit[cell >> 5] as number) | (1 << (cell & 31));
    floor.known[cell] = 1;
  };
  // Those who wait below still hold a light to the stairs.
  for (const creature of state.creatures) ground.eyes.compute(creature, numbers.sight, reveal);
  floor.lit = lit;
  floor.stirred = false;
}

/** A monster out of sight is not remembered: the shepherd would learn when it stirred. */
export function isShown({ floor, ground }: State, monster: Monster): boolean {
  return monster.seenAs !== undefined && isLit(floor, indexOf(ground, monster));
}

/** A tinker needs a moment near a trap to notice it: one that walks straight at it has not the time. */
export function spotTraps(state: State, emit: Emit): Find | undefined {
  const { floor, ground, numbers } = state;
  let find: Find | undefined;
  const flock = flockOf(state);
  for (const trap of floor.things) {
    const { kind, x, y } = trap;
    const cell = indexOf(ground, trap);
    if (trap.seen || !isTrap(kind) || !isLit(floor, cell)) continue;
    const watched = flock.some(
      (creature) =>
        creature.kind === "tinker" && creature.mood !== "sleep" && distance(creature, trap) <= numbers.spotting.reach,
    );
    if (!watched || ++trap.noticed < toTicks(numbers.spotting.seconds)) continue;
    trap.seen = true;
    find = trap;
    emit({ type: "spot", x, y, trap: kind });
    for (const creature of flock) if (creature.task?.path?.includes(cell)) stop(state, creature, "alarm");
  }
  return find;
}
