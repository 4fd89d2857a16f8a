import { chance, nextInt, pick } from "@gridcade/random";
import type { Emit } from "./events.js";
import { toTicks } from "./numbers.js";
import { ALL_WAYS, type Duck, face, type Incubator, type Land, nextCell, offsetCell, type State } from "./state.js";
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
  place.standing[cell] = 0;
}

export function herdDucks(state: State, index: number, emit: Emit): void {
  const [place, land] = [state.world.places[index] as Place, state.lands[index] as Land];
  const { ducks } = land;
  let kept = 0;
  for (const duck of ducks) {
    if (--duck.life <= 0) {
      place.standing[duck.cell] = -1;
      emit({ type: "duck-gone", land: index, cell: duck.cell });
      continue;
    }
    ducks[kept++] = duck;
    if (--duck.wait > 0) continue;
    duck.wait = toTicks(place.timings.duckStep);
    if (layEgg(state, place, land, duck.cell)) emit({ type: "lay", land: index, cell: duck.cell });
    waddle(state, place, duck);
  }
  if (kept < ducks.length) ducks.length = kept;
}

function layEgg({ random, world }: State, place: Place, { eggs }: Land, cell: number): boolean {
  const { scarceEggs, mostEggs } = world.numbers;
  if (eggs.size >= mostEggs || eggs.has(cell)) return false;
  if (!chance(random, eggs.size <= scarceEggs ? place.timings.layChanceWhenScarce : place.timings.layChance))
    return false;
  eggs.set(cell, pick(random, place.looksOf("egg")));
  place.eggs[cell] = 0;
  return true;
}

function isFree(place: Place, { cell }: Duck, direction: number): boolean {
  return place.movers.duck.canEnter(nextCell(place, cell, direction));
}

function waddle({ random }: State, place: Place, duck: Duck): void {
  if (chance(random, place.timings.duckTurnChance)) duck.direction = (duck.direction + nextInt(random, 1, 3)) % 4;
  if (!isFree(place, duck, duck.direction)) {
    // The same as trying random directions until one is free, and it ends when none is.
    const free = ALL_WAYS.filter((direction) => isFree(place, duck, direction));
    duck.moved = false;
    if (free.length === 0) return;
    duck.direction = pick(random, free);
  }
  place.standing[duck.cell] = -1;
  duck.cell = nextCell(place, duck.cell, duck.direction);
  place.standing[duck.cell] = 0;
  duck.moved = true;
  face(duck, duck.direction);
}

/** True when a duck hatches. With no free cell around it, an egg that is ready waits. */
export function incubate(state: State, index: number, incubator: Incubator, emit: Emit): boolean {
  const place = state.world.places[index] as Place;
  const ready = toTicks(place.timings.hatch);
  if (incubator.eggs === 0) return false;
  incubator.warmed = Math.min(ready, incubator.warmed + 1);
  if (incubator.warmed < ready) return false;
  const cell = AROUND.map(([x, y]) => offsetCell(place, incubator.cell, x, y)).find(place.movers.duck.canEnter);
  if (cell === undefined) return false;
  incubator.eggs--;
  incubator.warmed = 0;
  addDuck(state, place, state.lands[index] as Land, cell, pick(state.random, place.looksOf("duck")));
  emit({ type: "hatch", land: index, cell });
  return true;
}
