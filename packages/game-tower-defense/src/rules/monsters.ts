import type { Board } from "@gridcade/tdl-parser";
import type { Emit } from "./events.js";
import { MONSTER_KINDS, type MonsterKind, type Numbers, TICKS_PER_SECOND } from "./numbers.js";
import type { Leg } from "./road.js";
import type { Monster, State } from "./state.js";

// Sums of sixtieths and tenths fall a hair short of whole numbers.
const HAIR = 1e-9;

/** An id that the game does not know plays as the first monster. */
export function kindOf(id: number): MonsterKind {
  return MONSTER_KINDS[id - 1] ?? MONSTER_KINDS[0];
}

export function isAlive(monster: Monster): boolean {
  return monster.health > HAIR;
}

export function findMonster({ monsters }: State, id: number): Monster | undefined {
  let low = 0;
  let high = monsters.length - 1;
  while (low <= high) {
    const middle = (low + high) >>> 1;
    const monster = monsters[middle] as Monster;
    if (monster.id === id) return monster;
    if (monster.id < id) low = middle + 1;
    else high = middle - 1;
  }
  return undefined;
}

/** `late` is how many seconds ago it was due, so that delays shorter than a tick still space monsters out. */
export function spawnMonster(state: State, id: number, late: number): void {
  const kind = kindOf(id);
  const { health, speed } = state.world.numbers.monsters[kind];
  const { x, y } = state.world.board.start;
  const monster: Monster = {
    id: state.nextId++,
    kind,
    health,
    distance: 0,
    leg: 0,
    x,
    y,
    previousX: x,
    previousY: y,
    slowPercent: 0,
    slowTicks: 0,
    poisonPerSecond: 0,
    poisonTicks: 0,
    hitAt: -TICKS_PER_SECOND,
  };
  walk(state.world.legs, monster, speed * late);
  state.monsters.push(monster);
}

/** Tiles a tick. */
export function strideOf(numbers: Numbers, { kind, slowPercent }: Pick<Monster, "kind" | "slowPercent">): number {
  return (numbers.monsters[kind].speed * (100 - slowPercent)) / 100 / TICKS_PER_SECOND;
}

/** A monster that has walked this far has reached the castle. */
export function arrivalDistance(board: Board): number {
  return board.steps - HAIR;
}

export function moveMonsters(state: State): void {
  const { legs, numbers } = state.world;
  for (const monster of state.monsters) {
    monster.previousX = monster.x;
    monster.previousY = monster.y;
    walk(legs, monster, strideOf(numbers, monster));
    if (monster.slowTicks > 0 && --monster.slowTicks === 0) monster.slowPercent = 0;
    if (monster.poisonTicks > 0) {
      monster.health -= monster.poisonPerSecond / TICKS_PER_SECOND;
      if (--monster.poisonTicks === 0) monster.poisonPerSecond = 0;
    }
  }
}

function walk(legs: readonly Leg[], monster: Monster, tiles: number): void {
  monster.distance += tiles;
  while (monster.leg + 1 < legs.length && monster.distance >= (legs[monster.leg] as Leg).to) monster.leg++;
  const leg = legs[monster.leg] as Leg;
  const along = Math.min(monster.distance, leg.to) - leg.from;
  monster.x = leg.x + leg.stepX * along;
  monster.y = leg.y + leg.stepY * along;
}

/** Pays for the dead, charges for those that arrived, and takes both off the board. */
export function settleMonsters(state: State, emit: Emit): void {
  const { board, numbers } = state.world;
  let kept = 0;
  for (const monster of state.monsters) {
    if (!isAlive(monster)) {
      const { gold } = numbers.monsters[monster.kind];
      state.gold += gold;
      state.kills++;
      emit({ type: "died", monster: monster.kind, gold, leg: monster.leg, x: monster.x, y: monster.y });
    } else if (monster.distance < arrivalDistance(board)) {
      state.monsters[kept++] = monster;
    } else if (state.lives > 0) {
      state.lives--;
      emit({ type: "leaked", x: monster.x, y: monster.y });
    }
  }
  if (kept < state.monsters.length) state.monsters.length = kept;
}
