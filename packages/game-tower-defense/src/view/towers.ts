import { lerp, type Surface } from "@gridcade/render-loop";
import { isStunned } from "../rules/boss.js";
import { TRACKS } from "../rules/numbers.js";
import type { Shot, State, Tower } from "../rules/state.js";
import { CENTRE, inSight, LAYERS, standAt } from "./layers.js";

const RECOIL_TICKS = 6;
/** The upgrades, on all tracks together, at which a tower takes its second and third look. */
const TIERS = [2, 7];
const MUZZLE_HEIGHT = 0.42;
export const CHEST_HEIGHT = 0.2;

function upgradesOf(tower: Pick<Tower, "levels">): number {
  return TRACKS.reduce((sum, track) => sum + tower.levels[track], 0);
}

export function towerSprite(tower: Pick<Tower, "kind" | "levels">): string {
  const upgrades = upgradesOf(tower);
  return `tower-${tower.kind}-${TIERS.filter((needed) => upgrades >= needed).length}`;
}

export function drawTowers(surface: Surface, state: State, seconds: number): void {
  for (const tower of state.towers) {
    const x = tower.x + CENTRE;
    const y = tower.y + CENTRE;
    if (!inSight(surface, x, y)) continue;
    const firing = state.outcome === "playing" && state.time - tower.firedAt < RECOIL_TICKS;
    standAt(surface, y);
    surface.sprite(`${towerSprite(tower)}${firing ? "-fire" : ""}`, x, y, {
      flip: tower.facesLeft,
      tint: isStunned(tower) ? "#9aa3b6" : undefined,
    });
    if (isStunned(tower)) drawDizziness(surface, x, y - 0.7, seconds);
    // A star for each five upgrades, then a pip for each one over.
    const stars = Math.floor(upgradesOf(tower) / 5);
    const badges = stars + (upgradesOf(tower) % 5);
    for (let badge = 0; badge < badges; badge++) {
      surface.sprite(badge < stars ? "star-small" : "pip", x + (badge - (badges - 1) / 2) * 0.14, y + 0.42);
    }
  }
}

function drawDizziness(surface: Surface, x: number, y: number, seconds: number): void {
  for (const third of [0, 1, 2]) {
    const angle = seconds * 5 + (third * 2 * Math.PI) / 3;
    surface.sprite("star-small", x + 0.32 * Math.cos(angle), y + 0.1 * Math.sin(angle), { scale: 1.3 });
  }
}

export function drawShots(surface: Surface, state: State, fraction: number): void {
  surface.layer(LAYERS.air);
  for (const shot of state.shots) {
    const x = lerp(shot.previousX, shot.x, fraction);
    const y = lerp(shot.previousY, shot.y, fraction);
    const rotation = Math.atan2(shot.y - shot.previousY, shot.x - shot.previousX);
    surface.sprite(`shot-${shot.kind}`, x + CENTRE, y + CENTRE - heightOf(shot, x, y), { rotation });
  }
}

/** Shots fly flat in the rules; the eye expects them to leave the muzzle, and a bomb to be lobbed. */
function heightOf(shot: Shot, x: number, y: number): number {
  if (shot.target === 0) return CHEST_HEIGHT;
  const flown = Math.hypot(x - shot.fromX, y - shot.fromY);
  const progress = flown / (flown + Math.hypot(shot.toX - x, shot.toY - y) || 1);
  const lob = shot.kind === "bomb" ? 2.4 : shot.kind === "poison" ? 1 : 0;
  return lerp(MUZZLE_HEIGHT, CHEST_HEIGHT, progress) + lob * progress * (1 - progress);
}
