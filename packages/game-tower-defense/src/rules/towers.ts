import type { Emit } from "./events.js";
import { isAlive } from "./monsters.js";
import { TICKS_PER_SECOND } from "./numbers.js";
import type { Monster, State, Tower } from "./state.js";
import { figureOf, figuresOf } from "./tower-figures.js";

export function squaredDistance(a: { x: number; y: number }, b: { x: number; y: number }): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

export function fireTowers(state: State, emit: Emit): void {
  const { numbers } = state.world;
  for (const tower of state.towers) {
    // What is left over from a shot counts toward the next, so that 3.3 shots a second is not rounded to 19 ticks each.
    if (tower.charge < TICKS_PER_SECOND) tower.charge += figureOf(numbers, tower.kind, "rate", tower.levels.rate);
    if (tower.charge < TICKS_PER_SECOND || state.monsters.length === 0) continue;
    const target = chooseTarget(state, tower);
    if (!target) continue;

    const { kind, x, y } = tower;
    const { damage, special } = figuresOf(numbers, kind, tower.levels);
    tower.charge -= TICKS_PER_SECOND;
    tower.firedAt = state.time;
    tower.facesLeft = target.x < x;
    state.shots.push({
      id: state.nextId++,
      kind,
      damage,
      special,
      x,
      y,
      previousX: x,
      previousY: y,
      fromX: x,
      fromY: y,
      target: target.id,
      toX: target.x,
      toY: target.y,
      pierced: [],
    });
    emit({ type: "fired", tower: kind, x, y });
  }
}

/** Of equals, the one that spawned first. */
function chooseTarget(state: State, tower: Tower): Monster | undefined {
  const { numbers } = state.world;
  const range = figureOf(numbers, tower.kind, "range", tower.levels.range);
  let best: Monster | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const monster of state.monsters) {
    const squared = squaredDistance(tower, monster);
    if (squared > range * range || !isAlive(monster)) continue;
    if (tower.kind === "bomb" && numbers.monsters[monster.kind].flies) continue;
    const score = scoreOf(tower, monster, squared);
    if (score > bestScore) {
      best = monster;
      bestScore = score;
    }
  }
  return best;
}

function scoreOf(tower: Tower, monster: Monster, squared: number): number {
  switch (tower.targeting) {
    case "first":
      return monster.distance;
    case "last":
      return -monster.distance;
    case "strongest":
      return monster.health;
    case "nearest":
      return -squared;
  }
}
