import type { Emit } from "./events.js";
import { FROZEN, isAlive } from "./monsters.js";
import { ticksIn } from "./spells.js";
import type { Monster, State, Tower } from "./state.js";
import { figureOf } from "./tower-figures.js";
import { squaredDistance } from "./towers.js";

export function bossOf({ monsters, world }: State): Monster | undefined {
  return world.hard && monsters.find(({ rank }) => rank === "boss");
}

/** A stun is a debt of charge, which the tower pays off at its own rate. */
export function isStunned({ charge }: Tower): boolean {
  return charge < 0;
}

/** The boss winds up as it walks, and then stuns the towers near it. */
export function stomp(state: State, emit: Emit): void {
  const { hard, numbers } = state.world;
  const boss = bossOf(state);
  if (!hard || !boss || !isAlive(boss) || boss.slowPercent === FROZEN) return;
  const { stompSeconds, stompRadius: radius, stunSeconds } = hard.boss;
  if (++boss.windup < ticksIn(stompSeconds)) return;
  boss.windup = 0;
  for (const tower of state.towers) {
    if (squaredDistance(tower, boss) > radius * radius) continue;
    tower.charge = -figureOf(numbers, tower.kind, "rate", tower.levels.rate) * ticksIn(stunSeconds);
  }
  emit({ type: "stomped", radius, x: boss.x, y: boss.y });
}
