import { findPlayer } from "@gridcade/eggmap";
import { createRandom, type Seed } from "@gridcade/random";
import { CellSet } from "./cell-set.js";
import { addDuck } from "./ducks.js";
import { VEHICLES, type VehicleType } from "./movement.js";
import { type Land, NONE, type State } from "./state.js";
import type { Place, World } from "./world.js";

/** A map with no player starts on its first free cell of ground, so that it can still be looked round. */
function startCell({ map, bare, things }: Place): number {
  const found = findPlayer(map);
  if (found) return found.y * map.width + found.x;
  const taken = new Set(things.map(({ cell }) => cell));
  return Math.max(
    0,
    (map.layers[0] as Int16Array).findIndex((_, cell) => !taken.has(cell) && bare.foot.canEnter(cell)),
  );
}

export function newGame(world: World, seed: Seed): State {
  const start = startCell(world.places[0] as Place);
  const counters = { random: createRandom(seed), nextId: 1 };
  const lands = world.places.map((place, index): Land => {
    const standing = new CellSet(place.cells);
    const land: Land = { visited: index === 0, eggs: new Map(), ducks: [], vehicles: [], incubators: [], standing };
    if (index === 0) standing.add(start);
    for (const { type, cell, element } of place.things) {
      if (type === "egg") {
        land.eggs.set(cell, element);
      } else if (type === "incubator") {
        land.incubators.push({ cell, eggs: 0, warmed: 0 });
      } else if (standing.has(cell)) {
        // Only elements off their Z-index can share a cell; the first keeps it.
      } else if (type === "duck") {
        addDuck(counters, place, land, cell, element);
      } else if (VEHICLES.includes(type as VehicleType)) {
        land.vehicles.push({ type: type as VehicleType, element, cell, facesLeft: false });
        standing.add(cell);
      }
    }
    return land;
  });
  return {
    world,
    ...counters,
    time: 0,
    outcome: "playing",
    collected: 0,
    hatched: 0,
    question: null,
    player: {
      land: 0,
      cell: start,
      eggs: 0,
      direction: 2,
      stepTicks: 1,
      stepLeft: 0,
      facesLeft: false,
      vehicle: NONE,
      airborne: false,
      heading: NONE,
      wish: NONE,
      queued: NONE,
      bumped: NONE,
      goal: NONE,
      route: [],
      plansLeft: 0,
    },
    lands,
  };
}
