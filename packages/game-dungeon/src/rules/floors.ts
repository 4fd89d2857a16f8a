import { cellAt } from "@gridcade/grid-collision";
import type { Emit } from "./events.js";
import { heal, lose, stop } from "./flock.js";
import { digGround, type Ground } from "./ground.js";
import { type FloorPlan, type Numbers, toTicks } from "./numbers.js";
import { look } from "./sight.js";
import { type Floor, flockOf, isLesson, type State, thingAt } from "./state.js";
import { stock } from "./stocking.js";
import { standingAt } from "./walking.js";

export function groundFor(numbers: Numbers, seed: string, floor: number): Ground {
  return digGround(numbers.floors[floor - 1] as FloorPlan, `${seed}/${floor}`);
}

export function bareFloor(number: number, { blocked }: Ground): Floor {
  const known = new Uint8Array(blocked.length);
  return { number, known, lit: [], stirred: true, things: [], monsters: [], boulders: [], clouds: [] };
}

/** Stocks the floor, and stands the flock round its entrance. */
export function arrive(state: State): void {
  stock(state, state.numbers.floors[state.floor.number - 1] as FloorPlan);
  gather(state);
}

export function gather(state: State): void {
  const { ground } = state;
  const places = ground.flood.fill(
    ground.entrance,
    (cell) => !ground.blocked[cell] && !thingAt(state, cellAt(ground, cell)),
  );
  for (const [rank, creature] of state.creatures.entries()) {
    Object.assign(creature, standingAt(cellAt(ground, places[rank % places.length] as number)), {
      below: false,
      held: 0,
    });
    stop(state, creature);
  }
  state.floor.stirred = true;
  look(state);
}

/** The match stands still until the shepherd has chosen. */
export function offer(state: State, of: "flock" | "relic"): void {
  const { tick, choiceSeconds } = state;
  state.choice = choiceSeconds === undefined ? { of } : { of, until: tick + toTicks(choiceSeconds) };
}

/** Ends the floor, or the match, once nobody is left on it. */
export function settle(state: State, emit: Emit): void {
  const { floor, numbers } = state;
  if (floor.lastCall !== undefined && state.tick >= floor.lastCall) {
    for (const straggler of flockOf(state)) lose(state, straggler, "left-behind", emit);
  }
  if (flockOf(state).length > 0) return;
  if (state.creatures.length === 0 || floor.number === numbers.floors.length) {
    state.outcome = state.creatures.length > 0 ? "escaped" : "perished";
    emit({ type: state.outcome, x: 0, y: 0 });
    return;
  }
  // A lesson leaves no scars.
  if (isLesson(state)) for (const creature of state.creatures) heal(creature, creature.maxHealth);
  state.ground = groundFor(numbers, state.seed, floor.number + 1);
  state.floor = bareFloor(floor.number + 1, state.ground);
  arrive(state);
  if (Object.values(state.relics ?? {}).some((charges) => charges > 0)) offer(state, "relic");
  emit({ type: "floor", floor: state.floor.number, ...state.ground.entrance });
}
