import { type Cell, cellAt } from "@gridcade/grid-collision";
import { isTrap, type ThingKind } from "./kinds.js";
import { isShown } from "./sight.js";
import { type State, thingAt } from "./state.js";
import { indexOf } from "./walking.js";

/** In steps: how far round a creature will go rather than cross each of these. */
const DETOUR = { dark: 2, furniture: 4, door: 2, rubble: 14, trap: 14, monster: 6 } as const;

function detourFor(kind: ThingKind): number {
  if (kind === "door" || kind === "rubble") return DETOUR[kind];
  return isTrap(kind) ? DETOUR.trap : DETOUR.furniture;
}

/**
 * The way to a cell, last step first, by what the shepherd knows: the dark is taken to be open. So a path gives away
 * no unseen wall or trap.
 */
export function findRoute(state: State, from: Cell, to: Cell): number[] {
  const { floor, ground } = state;
  const { rim } = ground;
  const { blocked, costs } = ground.believed;
  const { known } = floor;
  blocked.set(ground.blocked);
  costs.fill(1);
  for (let cell = 0; cell < known.length; cell++) {
    if (known[cell]) continue;
    costs[cell] = DETOUR.dark;
    blocked[cell] = rim[cell] as number;
  }
  for (const thing of floor.things) {
    if (thing.seen && thing.uses > 0) costs[indexOf(ground, thing)] = detourFor(thing.kind);
  }
  for (const monster of floor.monsters) if (isShown(state, monster)) costs[indexOf(ground, monster)] = DETOUR.monster;
  const cells = ground.paths.approach(from, to)?.cells ?? [];
  return cells
    .slice(1)
    .reverse()
    .map((cell) => indexOf(ground, cell));
}

/** Known cells with nothing seen on them, nearest `centre` first, and not beyond a door or rubble. */
export function roomAround(state: State, centre: Cell, count: number): Cell[] {
  const { floor, ground } = state;
  const start = indexOf(ground, centre);
  const seenOn = (cell: number): ThingKind | undefined => {
    const thing = thingAt(state, cellAt(ground, cell));
    return thing?.seen ? thing.kind : undefined;
  };
  let found = 0;
  const cells = ground.flood.fill(centre, (cell) => {
    if (cell === start) return true;
    if (found >= count || !floor.known[cell] || ground.blocked[cell] || seenOn(cell)) return false;
    found++;
    return true;
  });
  return Array.from(cells)
    .filter((cell) => !ground.blocked[cell] && !seenOn(cell))
    .map((cell) => cellAt(ground, cell));
}
