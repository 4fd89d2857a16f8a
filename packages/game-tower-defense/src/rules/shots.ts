import { wound } from "./damage.js";
import type { Emit } from "./events.js";
import { findMonster, isAlive } from "./monsters.js";
import { TICKS_PER_SECOND } from "./numbers.js";
import type { Monster, Shot, State } from "./state.js";
import { squaredDistance } from "./towers.js";

export function flyShots(state: State, emit: Emit): void {
  const { shots } = state;
  let kept = 0;
  for (const shot of shots) if (fly(state, shot, emit)) shots[kept++] = shot;
  while (shots.length > kept) shots.pop();
}

/** False when the shot is spent. */
function fly(state: State, shot: Shot, emit: Emit): boolean {
  const found = findMonster(state, shot.target);
  const target = found && isAlive(found) ? found : undefined;
  if (target) {
    shot.toX = target.x;
    shot.toY = target.y;
  }
  const arrived = advance(shot, state.world.numbers.towers[shot.kind].shotSpeed / TICKS_PER_SECOND);
  if (shot.target === 0) return pierce(state, shot, emit) && !arrived;
  if (!arrived) return true;

  if (target) strike(state, shot, target, emit);
  if (shot.kind === "bomb") explode(state, shot, emit);
  return target !== undefined && shot.kind === "arrow" && shot.special >= 1 && flyOn(state, shot);
}

/** Math.sqrt is exact to the last bit in every engine, unlike Math.hypot. */
function advance(shot: Shot, stride: number): boolean {
  const runX = shot.toX - shot.x;
  const runY = shot.toY - shot.y;
  const left = Math.sqrt(runX * runX + runY * runY);
  const share = left <= stride ? 1 : stride / left;
  shot.previousX = shot.x;
  shot.previousY = shot.y;
  shot.x += runX * share;
  shot.y += runY * share;
  return share === 1;
}

/** Says whether armour turned part of the blow. */
function hurt(state: State, shot: Shot, monster: Monster, damage: number): "hit" | "glanced" {
  const share = monster.rank === "armoured" ? (state.world.hard?.armour.through[shot.kind] ?? 1) : 1;
  wound(state, monster, damage * share, shot.kind, shot.tower);
  monster.hitAt = state.time;
  return share < 1 ? "glanced" : "hit";
}

/** Slowing and poison do not add up: the stronger dose stays, and an equal one starts its time again. */
function strike(state: State, shot: Shot, monster: Monster, emit: Emit): void {
  const { slowSeconds, poisonSeconds } = state.world.numbers;
  const type = hurt(state, shot, monster, shot.damage);
  if (shot.kind === "ice" && shot.special >= monster.slowPercent) {
    monster.slowPercent = shot.special;
    monster.slowTicks = Math.ceil(slowSeconds * TICKS_PER_SECOND);
  } else if (shot.kind === "poison" && shot.special >= monster.poisonPerSecond) {
    monster.poisonPerSecond = shot.special;
    monster.poisonedBy = shot.tower ?? 0;
    monster.poisonTicks = Math.ceil(poisonSeconds * TICKS_PER_SECOND);
  }
  emit({ type, tower: shot.kind, x: shot.x, y: shot.y });
}

function explode(state: State, shot: Shot, emit: Emit): void {
  const radius = shot.special;
  emit({ type: "blast", radius, x: shot.x, y: shot.y });
  if (radius === 0) return;
  for (const monster of state.monsters) {
    const caught = monster.id !== shot.target && squaredDistance(shot, monster) <= radius * radius;
    if (caught) hurt(state, shot, monster, Math.floor(shot.damage / 2));
  }
}

/** Sends an arrow on in a straight line from its tower through its target. */
function flyOn(state: State, shot: Shot): boolean {
  const flown = Math.sqrt(squaredDistance(shot, { x: shot.fromX, y: shot.fromY }));
  const stretch = state.world.numbers.pierceLength / flown;
  shot.pierced.push(shot.target);
  shot.target = 0;
  shot.toX = shot.x + (shot.x - shot.fromX) * stretch;
  shot.toY = shot.y + (shot.y - shot.fromY) * stretch;
  return true;
}

/** False once the arrow has gone through as many monsters as it can. */
function pierce(state: State, shot: Shot, emit: Emit): boolean {
  const { pierceRadius } = state.world.numbers;
  for (const monster of state.monsters) {
    if (squaredDistance(shot, monster) > pierceRadius * pierceRadius) continue;
    if (!isAlive(monster) || shot.pierced.includes(monster.id)) continue;
    const type = hurt(state, shot, monster, Math.floor(shot.damage / 2));
    emit({ type, tower: shot.kind, x: monster.x, y: monster.y });
    // The first in the list is the target itself.
    if (shot.pierced.push(monster.id) > shot.special) return false;
  }
  return true;
}
