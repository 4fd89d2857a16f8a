import { chance, nextInt, pick } from "@gridcade/random";
import type { Emit } from "./events.js";
import { toTicks } from "./numbers.js";
import type { Duck, Incubator, Land, State } from "./state.js";
import { ALL_WAYS, canEnter, face, nextCell, offsetCell } from "./steps.js";
import type { Place } from "./world.js";

/** Below first, as in the original game; then the rest of the ring. */
const AROUND: readonly (readonly [number, number])[] = [
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** Where an incubator may put a new duck, in the order that it tries them. */
export function hatchingCells(place: Pick<Place, "shape">, incubator: number): number[] {
  return AROUND.map(([x, y]) => offsetCell(place, incubator, x, y));
}

export function addDuck(
  state: Pick<State, "random" | "nextId">,
  place: Place,
  land: Land,
  cell: number,
  element: number,
): void {
  const { duckShortestLife, duckLongestLife, duckStep } = place.timings;
  const id = state.nextId++;
  const life = nextInt(state.random, toTicks(duckShortestLife), toTicks(Math.max(duckShortestLife, duckLongestLife)));
  // Spread over the ticks of a step, so that a large flock costs each tick the same.
  const wait = toTicks(duckStep) - (id % toTicks(duckStep));
  land.ducks.push({
    id,
    element,
    cell,
    direction: pick(state.random, ALL_WAYS),
    moved: false,
    facesLeft: false,
    wait,
    life,
  });
  land.standing.add(cell);
}

export function herdDucks(state: State, index: number, emit: Emit): void {
  const [place, land] = [state.world.places[index] as Place, state.lands[index] as Land];
  const { ducks } = land;
  if (ducks.length === 0) return;
  const closed = place.closedTo("duck");
  const stepTicks = toTicks(place.timings.duckStep);
  let kept = 0;
  for (let at = 0; at < ducks.length; at++) {
    const duck = ducks[at] as Duck;
    if (--duck.life <= 0) {
      land.standing.delete(duck.cell);
      emit({ type: "duck-gone", land: index, cell: duck.cell });
      continue;
    }
    if (kept < at) ducks[kept] = duck;
    kept++;
    if (--duck.wait > 0) continue;
    duck.wait = stepTicks;
    if (layEgg(state, place, land, duck.cell)) emit({ type: "lay", land: index, cell: duck.cell });
    waddle(state, place, land, closed, duck);
  }
  if (kept < ducks.length) ducks.length = kept;
}

function layEgg({ random, world }: State, place: Place, { eggs }: Land, cell: number): boolean {
  const { scarceEggs, mostEggs } = world.numbers;
  if (eggs.size >= mostEggs || eggs.has(cell)) return false;
  if (!chance(random, eggs.size <= scarceEggs ? place.timings.layChanceWhenScarce : place.timings.layChance))
    return false;
  eggs.set(cell, pick(random, place.looksOf("egg")));
  return true;
}

/**
 * What `canEnter` says, in two reads where it would make one on each layer: on a large map, each is a miss of
 * the processor's cache. It is asked only where an egg may be footing that the map does not give.
 */
function isFree(place: Place, land: Land, closed: Uint8Array, cell: number): boolean {
  if (closed[cell] === 0) return !land.standing.has(cell);
  return land.eggs.has(cell) && canEnter(place, land, "duck", cell);
}

function waddle({ random }: State, place: Place, land: Land, closed: Uint8Array, duck: Duck): void {
  if (chance(random, place.timings.duckTurnChance)) duck.direction = (duck.direction + nextInt(random, 1, 3)) % 4;
  let to = nextCell(place, duck.cell, duck.direction);
  if (!isFree(place, land, closed, to)) {
    // The same as trying random directions until one is free, and it ends when none is.
    const free: number[] = [];
    for (const way of ALL_WAYS) if (isFree(place, land, closed, nextCell(place, duck.cell, way))) free.push(way);
    duck.moved = false;
    if (free.length === 0) return;
    duck.direction = pick(random, free);
    to = nextCell(place, duck.cell, duck.direction);
  }
  land.standing.delete(duck.cell);
  land.standing.add(to);
  duck.cell = to;
  duck.moved = true;
  face(duck, duck.direction);
}

/** True when a duck hatches. With no free cell around it, an egg that is ready waits. */
export function incubate(state: State, index: number, incubator: Incubator, emit: Emit): boolean {
  const place = state.world.places[index] as Place;
  const land = state.lands[index] as Land;
  const ready = toTicks(place.timings.hatch);
  if (incubator.eggs === 0) return false;
  incubator.warmed = Math.min(ready, incubator.warmed + 1);
  if (incubator.warmed < ready) return false;
  const cell = hatchingCells(place, incubator.cell).find((each) => canEnter(place, land, "duck", each));
  if (cell === undefined) return false;
  incubator.eggs--;
  incubator.warmed = 0;
  addDuck(state, place, land, cell, pick(state.random, place.looksOf("duck")));
  emit({ type: "hatch", land: index, cell });
  return true;
}
