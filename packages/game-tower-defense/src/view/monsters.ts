import { animationFrame, lerp, type Surface } from "@gridcade/render-loop";
import { FROZEN, fullHealthOf } from "../rules/monsters.js";
import { MONSTER_KINDS, type MonsterKind } from "../rules/numbers.js";
import type { Monster, State } from "../rules/state.js";
import type { World } from "../rules/world.js";
import { CENTRE, framesOf, inSight, LAYERS, standAt } from "./layers.js";

/** Above the feet, in tiles. */
const HEIGHTS: Record<MonsterKind, number> = {
  scorpion: 0.48,
  mage: 0.75,
  "mallet-ogre": 0.84,
  "science-knight": 0.69,
  "ogre-knight": 0.86,
  "fool-knight": 0.78,
  "blue-ogre": 0.95,
  "stone-child": 0.66,
  ninja: 1,
  "stone-giant": 1.22,
};
const WALKS = new Map(MONSTER_KINDS.map((kind) => [kind, framesOf(`${kind}-walk`, 6)]));
/** Feet stand below the middle of the road, so that the body is over it. */
export const FEET = CENTRE + 0.18;
const FRAMES_PER_TILE = 7;
export const BOSS_SCALE = 1.3;
const FLINCH_TICKS = 4;
// A level may put a million monsters on one tile, and past this many no more can be told apart.
const MOST_DRAWN = 1500;

/** On the way up or down, a monster keeps looking the way that it last walked. */
export function facesLeft({ legs }: World, leg: number): boolean {
  return (legs[leg]?.stepX || legs[leg - 1]?.stepX || legs[leg + 1]?.stepX || 1) < 0;
}

export function drawMonsters(surface: Surface, state: State, fraction: number, calm: boolean): void {
  const { world } = state;
  const taken = new Set<string>();
  let seen = 0;
  for (const monster of state.monsters) {
    const x = lerp(monster.previousX, monster.x, fraction) + CENTRE;
    // Each takes its own lane, so that a tight pack reads as a crowd.
    const y = lerp(monster.previousY, monster.y, fraction) + FEET + (((monster.id * 7) % 5) - 2) * 0.035;
    if (!inSight(surface, x, y)) continue;
    if (++seen > MOST_DRAWN) break;
    // Copies drawn on one spot would only thicken its outline.
    const spot = `${monster.kind} ${monster.rank} ${Math.round(x * 32)} ${Math.round(y * 32)} ${Math.round(monster.health)}`;
    if (taken.has(spot)) continue;
    taken.add(spot);

    // Under the fire of many towers, a flinch for each hit would be a strobe.
    const mayFlinch = !calm && state.outcome === "playing" && (state.time + monster.id * 7) % 24 < 9;
    const flinching = mayFlinch && state.time - monster.hitAt < FLINCH_TICKS;
    const stride = animationFrame(WALKS.get(monster.kind) as string[], monster.distance + monster.id / 3, {
      rate: FRAMES_PER_TILE,
    });
    const emerged = Math.min(1, 0.3 + monster.distance * 2.5, 0.4 + (world.board.steps - monster.distance) * 1.5);
    standAt(surface, y);
    drawMonster(surface, monster, flinching ? `${monster.kind}-hit` : stride, x, y, {
      flip: facesLeft(world, monster.leg),
      scale: emerged * (monster.rank === "boss" ? BOSS_SCALE : 1),
    });
    const height = HEIGHTS[monster.kind] * emerged * (monster.rank === "boss" ? BOSS_SCALE + 0.3 : 1);
    drawGauge(surface, monster, world, x, y - height - 0.12);
  }
}

/** With what it wears, and the ice that holds it. */
function drawMonster(
  surface: Surface,
  { kind, rank, distance, slowPercent, slowTicks }: Monster,
  frame: string,
  x: number,
  y: number,
  { flip, scale }: { flip: boolean; scale: number },
): void {
  const height = HEIGHTS[kind];
  const tint = slowPercent === FROZEN ? "#86dcf7" : undefined;
  const bob = 0.015 * Math.sin(distance * FRAMES_PER_TILE * 2);
  const wear = (name: string, ahead: number, up: number, size = 1): void =>
    surface.sprite(name, x + (flip ? -ahead : ahead) * scale, y - (up + bob) * scale, {
      flip,
      tint,
      scale: scale * size,
    });
  if (rank === "boss") wear("gear-cape", -0.02, 0.98);
  surface.sprite(frame, x, y, { flip, scale, tint });
  if (rank === "boss") wear("gear-crown", 0.11, 1.26, 0.85);
  if (rank === "armoured") wear("gear-shield", 0.1 + height * 0.12, height * 0.36, 0.35 + height * 0.42);
  if (slowTicks > 0) surface.sprite("status-slow", x, y, { scale: tint ? 0.9 + height : 1 });
}

function drawGauge(surface: Surface, monster: Monster, world: World, x: number, y: number): void {
  const health = fullHealthOf(world.numbers, monster);
  const share = Math.max(0, monster.health / health);
  if (share >= 1) return;
  const width = health >= 100 ? 0.8 : 0.56;
  const left = x - width / 2;
  surface.layer(LAYERS.gauges);
  surface.rect(left - 0.025, y - 0.025, width + 0.05, 0.125, "#35202e");
  surface.rect(left, y, width * share, 0.075, share > 0.5 ? "#7be04a" : share > 0.25 ? "#ffc933" : "#ff5a4f");
  surface.layer(LAYERS.gauges + 0.5);
  if (monster.poisonTicks > 0) surface.sprite("status-poison", left - 0.14, y + 0.04);
}
