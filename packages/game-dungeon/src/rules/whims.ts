import type { Cell } from "@gridcade/grid-collision";
import { chance, nextInt, pick } from "@gridcade/random";
import type { Emit } from "./events.js";
import { fullness } from "./flock.js";
import type { Intent, ThingKind } from "./kinds.js";
import { toTicks } from "./numbers.js";
import { assign } from "./orders.js";
import { roomAround } from "./routes.js";
import { isLit } from "./seat-view.js";
import { isShown } from "./sight.js";
import { type Creature, flockOf, isLesson, type State, type Thing } from "./state.js";
import { isGassed } from "./traps.js";
import { distance, indexOf, least } from "./walking.js";

/** In cells: how near a thing must be to put an idea in a head. */
const REACH = { threat: 3, fright: 2, lure: 5, greed: 7, glint: 3, food: 7, snack: 3, model: 6 } as const;
const HUNGRY = 35;
const CHANCES = { glint: 0.2, snack: 0.3, nap: 0.6, wander: 0.6 } as const;
/** How many cells round itself a creature picks from, to stroll or to run. */
const STROLL = 12;
const FLIGHT = 70;
const TICKS_BETWEEN_WHIMS = [15, 35] as const;

/** Gives a task, or a mood, to a creature whose mind is free; and takes a greedy one's mind off its order. */
export function think(state: State, creature: Creature, emit: Emit): void {
  const { task, quirk } = creature;
  if (quirk === "greedy" && task?.intent !== "shiny" && task?.aim !== "fight") {
    const lure = nearest(state, creature, ["lure"], REACH.lure);
    // It finishes what it has in hand.
    if (lure && (!creature.work || distance(creature.work, lure) === 0)) {
      fetch(state, creature, lure, "shiny");
      return;
    }
  }
  if (task && task.intent !== "wander") return;
  if (react(state, creature, emit) || task || isLesson(state) || state.tick < creature.whimAt) return;
  creature.whimAt = state.tick + nextInt(state.whims, ...TICKS_BETWEEN_WHIMS);
  if (creature.mood === "sleep") return;
  creature.mood = "idle";
  fancy(state, creature);
}

/** What will not wait: the last call, gas and monsters. */
function react(state: State, creature: Creature, emit: Emit): boolean {
  const { floor, ground } = state;
  if (floor.lastCall !== undefined) {
    fetch(state, creature, ground.exit, "hurry");
    return true;
  }
  if (creature.mood === "sleep") return false;
  if (isGassed(state, indexOf(ground, creature))) {
    const safe = (cell: Cell): number => (isGassed(state, indexOf(ground, cell)) ? 100 : 0) + distance(cell, creature);
    return flee(state, creature, safe, emit);
  }
  const threat = floor.monsters.find(
    (monster) =>
      !monster.asleep &&
      isShown(state, monster) &&
      // What cannot give chase is left alone by those who have stepped back from it.
      distance(monster, creature) <= (monster.guardian || monster.brood ? 1 : REACH.threat),
  );
  if (!threat) return false;
  if ((creature.quirk !== "cowardly" && creature.health > 1) || isLesson(state)) {
    assign(state, creature, { aim: "fight", intent: "fight", x: threat.x, y: threat.y, monster: threat.id });
    return true;
  }
  const far = (cell: Cell): number => distance(cell, creature) - 2 * distance(cell, threat);
  return distance(threat, creature) <= REACH.fright && flee(state, creature, far, emit);
}

function flee(state: State, creature: Creature, danger: (cell: Cell) => number, emit: Emit): boolean {
  const refuge = least(roomAround(state, creature, FLIGHT), danger);
  if (!refuge || distance(refuge, creature) === 0) return false;
  assign(state, creature, { aim: "go", intent: "panic", ...refuge });
  if (state.tick >= creature.shriekAt) emit({ type: "panic", x: creature.x, y: creature.y, creature: creature.id });
  creature.shriekAt = state.tick + toTicks(state.numbers.patienceSeconds);
  return true;
}

function fancy(state: State, creature: Creature): void {
  const { whims } = state;
  const { quirk, kind } = creature;
  const food = fullness(state, creature) < HUNGRY && nearest(state, creature, ["food"], REACH.food);
  const greedy = quirk === "greedy";
  const shiny = nearest(state, creature, ["chest", "lure"], greedy ? REACH.greed : REACH.glint);
  const snack = kind === "glutton" && nearest(state, creature, ["mushroom"], REACH.snack);
  const near = quirk === "copycat" ? flockOf(state).filter((other) => distance(other, creature) <= REACH.model) : [];
  const model = near.find(({ task }) => task && task.intent !== "copy")?.task;

  if (food) fetch(state, creature, food, "hungry");
  else if (shiny && (greedy || chance(whims, CHANCES.glint))) fetch(state, creature, shiny, "shiny");
  else if (model) {
    const { aim, x, y, monster } = model;
    assign(state, creature, { aim, x, y, monster, intent: "copy" });
  } else if (quirk === "sleepy" && chance(whims, CHANCES.nap)) creature.mood = "sleep";
  else if (snack && chance(whims, CHANCES.snack)) fetch(state, creature, snack, "hungry");
  else if (chance(whims, CHANCES.wander)) {
    const places = roomAround(state, creature, STROLL);
    if (places.length > 0) assign(state, creature, { aim: "go", intent: "wander", ...pick(whims, places) });
  }
}

function fetch(state: State, creature: Creature, { x, y }: Cell, intent: Intent): void {
  assign(state, creature, { aim: "use", intent, x, y });
}

function nearest(state: State, from: Cell, kinds: readonly ThingKind[], reach: number): Thing | undefined {
  const { floor, ground } = state;
  const near = floor.things.filter(
    (thing) =>
      thing.uses > 0 &&
      kinds.includes(thing.kind) &&
      distance(thing, from) <= reach &&
      isLit(floor, indexOf(ground, thing)),
  );
  return least(near, (thing) => distance(thing, from));
}
