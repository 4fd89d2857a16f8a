import { type Cell, cellAt, createDistanceField } from "@gridcade/grid-collision";
import { chance, createRandom, pick, type Random } from "@gridcade/random";
import { CREATURE_KINDS, type CreatureKind, type ThingKind, TRAP_KINDS } from "./kinds.js";
import { addMonster } from "./monsters.js";
import type { FloorPlan } from "./numbers.js";
import { isLesson, type State } from "./state.js";
import { distance, indexOf } from "./walking.js";

const DOORS_SHUT = 0.45;
/** In steps from the entrance: nothing harmful is nearer. */
const PEACE = 9;

export function addThing(state: State, kind: ThingKind, { x, y }: Cell, captive?: CreatureKind): void {
  const uses = kind === "mushroom" ? state.numbers.bites : 1;
  // What is spent stays under the new thing: were it taken away, the shepherd would see where a trap went.
  state.floor.things.push({ kind, x, y, uses, seen: false, noticed: 0, captive });
}

/** Fills a bare floor, by its shape: treasure in dead ends, monsters in rooms, a mushroom near each gamble. */
export function stock(state: State, plan: FloorPlan): void {
  const { ground, floor } = state;
  const { entrance, exit, roomOf } = ground;
  const random = createRandom(state.seed, `stock ${floor.number}`);
  const steps = (from: Cell): ((cell: Cell) => number) => {
    const field = createDistanceField(ground, { diagonal: true });
    field.compute([from]);
    return (cell) => field.distances[indexOf(ground, cell)] as number;
  };
  const fromEntrance = steps(entrance);
  const open = ground.sites.snare.map((cell) => cellAt(ground, cell));
  const inRooms = open.filter(
    (cell) => (roomOf[indexOf(ground, cell)] ?? -1) >= 0 && ground.doors.every((door) => distance(door, cell) > 1),
  );
  const remote = (cell: Cell): boolean => fromEntrance(cell) >= PEACE;
  const around = (centre: Cell, nearest: number, farthest: number): Cell[] => {
    const away = steps(centre);
    return inRooms.filter((cell) => away(cell) >= nearest && away(cell) <= farthest);
  };
  const taken: Cell[] = [entrance, exit];
  const claim = (gap: number, ...choices: (readonly Cell[])[]): Cell | undefined =>
    claimCell(random, taken, gap, choices);
  const put = (kind: ThingKind, at: Cell | undefined): Cell[] => {
    if (at) addThing(state, kind, at, kind === "cage" ? pick(random, CREATURE_KINDS) : undefined);
    return at ? [at] : [];
  };

  addThing(state, "stairs", exit);
  if (plan.guardian) addMonster(state, plan.guardian, exit, true);
  for (const door of ground.doors) {
    if (chance(random, DOORS_SHUT) && taken.every((cell) => distance(cell, door) > 1)) taken.push(...put("door", door));
  }
  if (isLesson(state)) {
    const home = open.filter((cell) => roomOf[indexOf(ground, cell)] === roomOf[indexOf(ground, entrance)]);
    for (const kind of ["mushroom", "chest"] as const) {
      put(
        kind,
        claim(
          1,
          around(entrance, 2, 4).filter((cell) => home.includes(cell)),
          home,
          around(entrance, 1, 6),
        ),
      );
    }
  }
  const gambles: Cell[] = [exit];
  const far = inRooms.filter(remote);
  for (const kind of ["shrine", "cage", "chest"] as const) {
    for (let left = plan.things[kind]; left > 0; left--) {
      const nooks = kind === "chest" && left % 2 === 0 ? ground.deadEnds.filter(remote) : [];
      gambles.push(...put(kind, claim(2, nooks, far, inRooms, open)));
    }
  }
  gambles.splice(1, 0, entrance);
  for (let index = 0; index < plan.things.mushroom; index++) {
    const gamble = gambles[index];
    put("mushroom", claim(gamble ? 1 : 3, gamble ? around(gamble, 3, 5) : [], inRooms, open));
  }
  for (let left = plan.things.food; left > 0; left--) put("food", claim(2, far, inRooms, open));
  for (const kind of plan.monsters) {
    const at = claim(2, far, open.filter(remote));
    if (at) addMonster(state, kind, at);
  }
  for (let left = isLesson(state) ? 0 : plan.traps; left > 0; left--) {
    const kind = pick(random, TRAP_KINDS);
    put(kind, claim(1, ground.sites[kind].map((cell) => cellAt(ground, cell)).filter(remote)));
  }
}

/** Takes a cell from the first of `choices` that has one clear of the others by `gap`, or else by less. */
function claimCell(random: Random, taken: Cell[], gap: number, choices: (readonly Cell[])[]): Cell | undefined {
  for (const cells of choices) {
    for (let clear = gap; clear >= Math.min(gap, 1); clear--) {
      const free = cells.filter((cell) => taken.every((other) => distance(cell, other) > clear));
      if (free.length === 0) continue;
      const cell = pick(random, free);
      taken.push(cell);
      return cell;
    }
  }
  return undefined;
}
