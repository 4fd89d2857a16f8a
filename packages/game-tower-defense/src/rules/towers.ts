import type { Emit } from "./events.js";
import { isAlive } from "./monsters.js";
import { TICKS_PER_SECOND } from "./numbers.js";
import type { Monster, State, Tower } from "./state.js";
import type { TowerFigures } from "./tower-figures.js";

export function squaredDistance(a: { x: number; y: number }, b: { x: number; y: number }): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

export function fireTowers(state: State, emit: Emit): void {
  const { figures } = state.world;
  for (const tower of state.towers) {
    const { levels } = tower;
    const rows = figures.get(tower.kind) as readonly TowerFigures[];
    // What is left over from a shot counts toward the next, so that 3.3 shots a second is not rounded to 19 ticks each.
    if (tower.charge < TICKS_PER_SECOND) tower.charge += (rows[levels.rate] as TowerFigures).rate;
    if (tower.charge < TICKS_PER_SECOND || state.monsters.length === 0) continue;
    const target = chooseTarget(state, tower, (rows[levels.range] as TowerFigures).range);
    if (!target) continue;

    const { kind, x, y } = tower;
    const { damage } = rows[levels.damage] as TowerFigures;
    const { special } = rows[levels.special] as TowerFigures;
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
      tower: state.tally && tower.id,
    });
    emit({ type: "fired", tower: kind, x, y });
  }
}

/** Of equals, the one that spawned first. */
function chooseTarget(state: State, tower: Tower, range: number): Monster | undefined {
  const { numbers } = state.world;
  const { x, y } = tower;
  let best: Monster | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const monster of state.monsters) {
    const squared = (x - monster.x) * (x - monster.x) + (y - monster.y) * (y - monster.y);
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
