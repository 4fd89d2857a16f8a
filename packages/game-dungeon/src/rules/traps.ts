import { cellAt } from "@gridcade/grid-collision";
import { takeDie } from "./dice.js";
import type { Emit } from "./events.js";
import { hurt } from "./flock.js";
import { isTrap, type Luck } from "./kinds.js";
import { toTicks } from "./numbers.js";
import { type Creature, flockOf, type State, type Thing, thingAt } from "./state.js";
import { indexOf, isWalking, setOff, standingAt } from "./walking.js";

const BOULDER_STRIDE = 1;

/** A creature has come to the end of a step. */
export function tread(state: State, creature: Creature, emit: Emit): void {
  const trap = thingAt(state, creature);
  if (!trap || !isTrap(trap.kind)) return;
  spring(state, trap, creature, takeDie(state, { creature, on: trap.kind, at: trap, knack: 0 }, emit), emit);
}

export function spring(state: State, trap: Thing, victim: Creature, luck: Luck, emit: Emit): void {
  const { numbers, floor, ground } = state;
  const { kind, x, y } = trap;
  if (!isTrap(kind)) return;
  trap.uses = 0;
  trap.seen = true;
  emit({ type: kind, x, y });
  if (luck === "great") return;
  const harm = numbers.harm[kind][luck];
  if (kind === "gas") {
    const room = ground.roomOf[indexOf(ground, trap)] ?? -1;
    const chokeAt = state.tick + toTicks(numbers.chokeSeconds);
    if (room >= 0) floor.clouds.push({ room, chokes: harm, chokeAt, roll: state.roll });
  } else if (kind === "boulder") {
    release(state, trap, victim, harm);
  } else {
    hurt(state, victim, harm, kind, emit);
    if (kind === "snare") {
      victim.held = toTicks(numbers.snareSeconds);
      victim.mood = "stuck";
    }
  }
}

/** It starts at the end that the victim was heading for, and so also meets those who follow. */
function release({ floor, ground, roll }: State, trap: Thing, victim: Creature, harm: number): void {
  const run = ground.runs.get(indexOf(ground, trap)) ?? [indexOf(ground, trap)];
  const behind = victim.fromY * ground.width + victim.fromX;
  const ascending = (run[0] as number) < (run.at(-1) as number);
  const path = behind < indexOf(ground, trap) === ascending ? [...run] : run.toReversed();
  floor.boulders.push({ path, harm, struck: [], roll, ...standingAt(cellAt(ground, path.pop() as number)) });
}

export function rollBoulders(state: State, emit: Emit): void {
  const { floor, ground } = state;
  floor.boulders = floor.boulders.filter((boulder) => {
    if (isWalking(boulder)) boulder.stepped++;
    for (const creature of flockOf(state)) {
      const meets =
        (creature.x === boulder.x && creature.y === boulder.y) ||
        (isWalking(creature) && creature.fromX === boulder.x && creature.fromY === boulder.y);
      if (!meets || boulder.struck.includes(creature.id)) continue;
      boulder.struck.push(creature.id);
      hurt(state, creature, boulder.harm, "boulder", emit, boulder.roll);
    }
    const next = boulder.path.pop();
    if (next === undefined) emit({ type: "crash", x: boulder.x, y: boulder.y });
    else setOff(boulder, cellAt(ground, next), BOULDER_STRIDE);
    return next !== undefined;
  });
}

export function isGassed({ floor, ground }: State, cell: number): boolean {
  return floor.clouds.some(({ room }) => room === ground.roomOf[cell]);
}

export function driftGas(state: State, emit: Emit): void {
  const { floor, ground, numbers } = state;
  for (const cloud of floor.clouds) {
    if (cloud.chokeAt > state.tick) continue;
    cloud.chokes--;
    cloud.chokeAt += toTicks(numbers.chokeSeconds);
    for (const creature of flockOf(state)) {
      if (ground.roomOf[indexOf(ground, creature)] === cloud.room) hurt(state, creature, 1, "gas", emit, cloud.roll);
    }
  }
  floor.clouds = floor.clouds.filter(({ chokes }) => chokes > 0);
}
