import type { Board, Tile } from "@gridcade/tdl-parser";
import { wound } from "./damage.js";
import type { Emit } from "./events.js";
import { kindOf, type Numbers, TICKS_PER_SECOND } from "./numbers.js";
import type { Leg } from "./road.js";
import type { Monster, State } from "./state.js";
import type { Arrival } from "./waves.js";
import type { World } from "./world.js";

// Sums of sixtieths and tenths fall a hair short of whole numbers.
const HAIR = 1e-9;

/** The slowing of a monster that frost holds still. */
export const FROZEN = 100;

export function fullHealthOf(numbers: Numbers, { kind, toughness }: Pick<Monster, "kind" | "toughness">): number {
  return numbers.monsters[kind].health * toughness;
}

function bountyOf({ numbers, hard }: World, { kind, rank }: Monster): number {
  const { gold } = numbers.monsters[kind];
  return hard && rank === "armoured" ? Math.floor(gold * hard.armour.bounty) : gold;
}

/** What it costs to let it reach the castle. */
export function livesFor({ hard }: World, { rank }: Monster): number {
  return hard && rank === "boss" ? hard.boss.lives : 1;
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
export function spawnMonster(state: State, { id, rank = "plain", toughness = 1 }: Arrival, late: number): void {
  const kind = kindOf(id);
  const { health, speed } = state.world.numbers.monsters[kind];
  const { x, y } = state.world.board.start;
  const monster: Monster = {
    id: state.nextId++,
    kind,
    health: health * toughness,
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
    rank,
    toughness,
    windup: 0,
    poisonedBy: 0,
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
      wound(state, monster, monster.poisonPerSecond / TICKS_PER_SECOND, "poison", monster.poisonedBy);
      if (--monster.poisonTicks === 0) monster.poisonPerSecond = 0;
    }
  }
}

/** Where a monster will be once it has walked on. */
export function placeAfter({ legs }: World, { distance, leg, x, y }: Monster, tiles: number): Tile {
  const walker = { distance, leg, x, y };
  walk(legs, walker, tiles);
  return { x: walker.x, y: walker.y };
}

function walk(legs: readonly Leg[], monster: Pick<Monster, "distance" | "leg" | "x" | "y">, tiles: number): void {
  monster.distance += tiles;
  while (monster.leg + 1 < legs.length && monster.distance >= (legs[monster.leg] as Leg).to) monster.leg++;
  const leg = legs[monster.leg] as Leg;
  const along = Math.min(monster.distance, leg.to) - leg.from;
  monster.x = leg.x + leg.stepX * along;
  monster.y = leg.y + leg.stepY * along;
}

/** Pays for the dead, charges for those that arrived, and takes both off the board. */
export function settleMonsters(state: State, emit: Emit): void {
  const { board } = state.world;
  let kept = 0;
  for (const monster of state.monsters) {
    if (!isAlive(monster)) {
      const gold = bountyOf(state.world, monster);
      state.gold += gold;
      state.kills++;
      const { kind, rank, leg, x, y } = monster;
      emit({ type: "died", monster: kind, rank, gold, leg, x, y });
    } else if (monster.distance < arrivalDistance(board)) {
      state.monsters[kept++] = monster;
    } else if (state.lives > 0) {
      const lives = Math.min(state.lives, livesFor(state.world, monster));
      state.lives -= lives;
      emit({ type: "leaked", monster: monster.kind, rank: monster.rank, lives, x: monster.x, y: monster.y });
    }
  }
  if (kept < state.monsters.length) state.monsters.length = kept;
}
