import { type Cell, cellAt } from "@gridcade/grid-collision";
import { act } from "./acts.js";
import type { Emit } from "./events.js";
import { stop } from "./flock.js";
import { isTrap } from "./kinds.js";
import { toTicks } from "./numbers.js";
import { findRoute } from "./routes.js";
import { isShown } from "./sight.js";
import { type Creature, flockOf, monsterAt, type State, type Task, type Thing, thingAt } from "./state.js";
import { targetOf, verbFor } from "./verbs.js";
import { distance, face, isWalking, setOff, touches } from "./walking.js";

/** An escort keeps this far from what another is using. */
const ESCORT_GAP = 2;
/** A walk into the dark is given up when a wall adds more steps than this to it. */
const LONGEST_SURPRISE = 8;

/** One tick of a task, for a creature that stands still and is free to act. */
export function pursue(state: State, creature: Creature, task: Task, emit: Emit): void {
  const { floor, ground } = state;
  if (task.aim === "fight") {
    const monster = floor.monsters.find(({ id }) => id === task.monster);
    if (!monster) {
      stop(state, creature);
      return;
    }
    if (touches(ground, creature, monster)) {
      engage(state, creature, task, monster);
      return;
    }
    if (isShown(state, monster) && distance(monster, task) > 0) {
      Object.assign(task, { x: monster.x, y: monster.y, path: undefined });
    }
  } else if (task.aim === "use") {
    const thing = thingAt(state, task);
    if (!thing) {
      stop(state, creature);
      return;
    }
    if (thing.kind === "stairs" && distance(creature, thing) === 0) {
      descend(state, creature, emit);
      return;
    }
    if (thing.kind !== "stairs" && touches(ground, creature, thing)) {
      if (labour(state, creature, task, thing, emit)) stop(state, creature);
      return;
    }
  }
  if (state.tick >= task.until && !task.exploring) {
    const wasOrder = task.intent === "obey";
    stop(state, creature, wasOrder ? "forgot" : "idle");
    if (wasOrder) emit({ type: "forget", x: creature.x, y: creature.y, creature: creature.id });
    return;
  }
  advance(state, creature, task, emit);
}

function advance(state: State, creature: Creature, task: Task, emit: Emit): void {
  const { floor, ground, numbers } = state;
  const path = routeOf(state, creature, task);
  const ahead = path.at(-1);
  if (ahead === undefined || (task.aim === "escort" && path.length <= ESCORT_GAP)) {
    stop(state, creature);
    return;
  }
  const next = cellAt(ground, ahead);
  const monster = monsterAt(state, next);
  const thing = thingAt(state, next);
  if (monster) engage(state, creature, task, monster);
  else if (thing && (thing.kind === "door" || thing.kind === "rubble" || (thing.seen && isTrap(thing.kind)))) {
    if (task.intent === "wander" || task.intent === "panic") stop(state, creature);
    else labour(state, creature, task, thing, emit);
  } else if (!isFollowing(state, creature, next)) {
    path.pop();
    creature.work = undefined;
    setOff(creature, next, numbers.stride);
    floor.stirred = true;
  }
}

/** It lets another who has just set off for the same cell go first, so that a flock walks in file. */
function isFollowing({ creatures }: State, creature: Creature, next: Cell): boolean {
  return creatures.some((other) => other !== creature && isWalking(other) && distance(other, next) === 0);
}

/** The route is found again when the dark turns out to hide a wall across it. */
function routeOf(state: State, creature: Creature, task: Task): number[] {
  const { floor, ground } = state;
  const { path } = task;
  const ahead = path?.at(-1);
  const holds =
    ahead === undefined ||
    (touches(ground, creature, cellAt(ground, ahead)) &&
      !path?.some((cell) => floor.known[cell] && ground.blocked[cell]));
  if (path && holds) return path;
  const found = findRoute(state, creature, task);
  const hopeless = path && task.aim === "go" && !task.exploring && found.length > path.length + LONGEST_SURPRISE;
  task.path = hopeless ? [] : found;
  return task.path;
}

/** The blows themselves are the monster's to time. */
function engage(state: State, creature: Creature, task: Task, { x, y }: Cell): void {
  face(creature, { x, y });
  creature.work = { x, y, left: 0 };
  task.until = state.tick + toTicks(state.numbers.memorySeconds);
}

/** True once the work is done. */
function labour(state: State, creature: Creature, task: Task, thing: Thing, emit: Emit): boolean {
  const { x, y } = thing;
  if (!creature.work?.left || distance(creature.work, thing) > 0) {
    creature.work = { x, y, left: verbFor(creature.kind, targetOf(thing.kind)).ticks };
    face(creature, thing);
  }
  task.until++;
  if (--creature.work.left > 0) return false;
  creature.work = undefined;
  act(state, creature, thing, emit);
  return true;
}

function descend(state: State, creature: Creature, emit: Emit): void {
  stop(state, creature);
  creature.below = true;
  const { x, y, id } = creature;
  emit({ type: "descend", x, y, creature: id });
  if (state.floor.lastCall !== undefined) return;
  const seconds = state.numbers.lastCallSeconds;
  state.floor.lastCall = state.tick + toTicks(seconds);
  if (flockOf(state).length > 0) emit({ type: "last-call", x, y, seconds });
}
