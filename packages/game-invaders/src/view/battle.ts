import { lerp, type Surface } from "@gridcade/render-loop";
import { type Battle, flyingCrafts, rowOf } from "../rules/arcade/battle.js";
import { keelOf, PHASES } from "../rules/arcade/boss.js";
import { closeLineOf } from "../rules/arcade/damage.js";
import { FIELD } from "../rules/arcade/numbers.js";
import type { Foe, Mover, Point } from "../rules/arcade/state.js";
import { markedSwoops } from "../rules/arcade/swoops.js";
import { toTicks } from "../rules/numbers.js";
import { BACKGROUND } from "./backdrop.js";
import { drawBoss, drawFoe } from "./foes.js";

const SHOTS = { laser: "laser", fan: "laser", rail: "rail", seeker: "missile" } as const;
const [AMBER, CORAL, CYAN, MAGENTA] = ["#ffb830", "#ff5468", "#3fe0ff", "#f553d4"];
const BAR = { x: 110, y: 88, width: 280, height: 9 };
const MARK = { reach: 55, ticksIn: 10, ticksOut: 45 };
/** Of the sprite that is stretched into a ray. */
const RAY = { width: 16, length: 4 };

interface Moment {
  readonly fraction: number;
  /** Reduced motion. */
  readonly calm: boolean;
}

function placeOf({ x, y, previousX, previousY }: Mover, fraction: number): Point {
  return { x: lerp(previousX, x, fraction), y: lerp(previousY, y, fraction) };
}

function muzzleOf(foe: Foe, fraction: number): Point {
  const { x, y } = placeOf(foe, fraction);
  return foe.kind === "boss" ? keelOf({ x, y }) : { x, y: y + 14 };
}

/** Arrowheads over a lit stretch of the line show where a squad will dip. */
function drawSwoops(surface: Surface, { arcade }: Battle, line: number, calm: boolean): void {
  const { clock } = arcade;
  for (const { x, from, until } of markedSwoops(arcade)) {
    const alpha = Math.min(1, (clock - from) / MARK.ticksIn, (until - clock) / MARK.ticksOut);
    surface.line(x - MARK.reach, line, x + MARK.reach, line, AMBER, { alpha, lineWidth: 3 });
    for (let head = 0; head < 3; head++) {
      const y = line + 24 + 15 * head;
      const glow = calm ? 0.8 : 0.65 + 0.35 * Math.sin(surface.time * 8 - head);
      for (const side of [-1, 1])
        surface.line(x + 15 * side, y - 10, x, y, AMBER, { alpha: alpha * glow, lineWidth: 3 });
    }
  }
}

/** What lies under the ships and the blasts: the line of close kills, the pickups, the enemy and the ships' shots. */
export function drawBattle(surface: Surface, battle: Battle, { fraction, calm }: Moment): void {
  const { foes, pickups, shots, boss } = battle.arcade;
  const line = closeLineOf(battle);
  surface.rect(0, line, FIELD.width, FIELD.height - line, AMBER, { alpha: 0.035 });
  for (let x = 4; x < FIELD.width; x += 20) surface.line(x, line, x + 11, line, AMBER, { alpha: 0.35, lineWidth: 1.5 });
  drawSwoops(surface, battle, line, calm);

  for (const foe of foes) {
    if (foe.clock <= 0) continue;
    if (boss && foe.kind === "boss") drawBoss(surface, foe, boss, placeOf(foe, fraction));
    else drawFoe(surface, foe, placeOf(foe, fraction), calm);
  }
  for (const shot of shots) {
    const { x, y } = placeOf(shot, fraction);
    surface.sprite(SHOTS[shot.weapon], x, y, { rotation: Math.atan2(shot.speedX, -shot.speedY) });
  }
  for (const pickup of pickups) {
    const { x, y } = placeOf(pickup, fraction);
    const pulse = calm ? 0 : 0.1 * Math.sin(surface.time * 7);
    surface.sprite("shield", x, y, { scale: 0.85 + pulse });
    surface.sprite(`bonus-${pickup.kind}`, x, y, { scale: 1.15 });
  }
}

/** A ring closes on whatever is about to attack, and a line shows where darts will go. */
function drawWarnings(surface: Surface, battle: Battle, fraction: number): void {
  const { arcade, numbers } = battle;
  for (const foe of arcade.foes) {
    if (foe.warning === 0) continue;
    const left = foe.warning / toTicks(numbers.attack.warnSeconds);
    const isDiver = foe.kind === "manta" || foe.kind === "pod";
    const { x, y } = isDiver ? placeOf(foe, fraction) : muzzleOf(foe, fraction);
    const radius = (isDiver ? 17 : 6) + (foe.kind === "boss" ? 44 : 20) * left;
    surface.circle(x, y, radius, isDiver ? AMBER : CORAL, { lineWidth: 2, alpha: 1 - 0.6 * left });
    if (!isDiver) surface.sprite("spark", x, y, { scale: 3.2 - 2 * left });
    if (foe.kind === "reaper") surface.line(x, y, foe.aim, rowOf(battle), AMBER, { alpha: 0.3, lineWidth: 1.5 });
  }
}

function drawRays(surface: Surface, battle: Battle, fraction: number): void {
  const { arcade, numbers } = battle;
  const row = rowOf(battle);
  for (const ray of arcade.rays) {
    const owner = arcade.foes.find(({ id }) => id === ray.owner);
    if (!owner) continue;
    const from = muzzleOf(owner, fraction);
    const to = { x: lerp(from.x, ray.x, (FIELD.height - from.y) / (row - from.y)), y: FIELD.height };
    if (ray.warning > 0) {
      const ready = 1 - ray.warning / toTicks(numbers.ray.warnSeconds);
      surface.line(from.x, from.y, to.x, to.y, MAGENTA, { alpha: 0.08 + 0.2 * ready, lineWidth: numbers.ray.width });
      surface.line(from.x, from.y, to.x, to.y, MAGENTA, { alpha: 0.5 + 0.5 * ready, lineWidth: 1.5 });
      surface.sprite("spark", from.x, from.y, { scale: 1 + 2.5 * ready });
      continue;
    }
    surface.sprite("ray", (from.x + to.x) / 2, (from.y + to.y) / 2, {
      rotation: Math.atan2(from.x - to.x, to.y - from.y),
      scaleX: (1.2 * numbers.ray.width) / RAY.width,
      scaleY: Math.hypot(to.x - from.x, to.y - from.y) / RAY.length,
    });
    surface.sprite("blast-0", from.x, from.y, { scale: 0.9 });
  }
}

/** It fills as the mothership arrives, and is notched where each phase ends. */
function drawHealth(surface: Surface, hull: Foe, fullHealth: number): void {
  const { x, y, width, height } = BAR;
  const share = Math.min(hull.health / fullHealth, hull.clock / hull.duration);
  surface.rect(x - 3, y - 3, width + 6, height + 6, BACKGROUND, { alpha: 0.85 });
  surface.rect(x - 3, y - 3, width + 6, height + 6, "#d5b8ff", { lineWidth: 1 });
  surface.rect(x, y, width * share, height, CORAL);
  surface.rect(x, y, width * share, height / 3, "#ffc4bb");
  for (let phase = 1; phase < PHASES.length; phase++)
    surface.rect(x + (width * phase) / PHASES.length - 1, y, 2, height, BACKGROUND);
  surface.sprite("boss", x - 24, y + 6, { scale: 0.2 });
}

/** What can hurt, and the core that it must hit, lie over all else, so that no blast hides them. */
export function drawDangers(surface: Surface, battle: Battle, { fraction, calm }: Moment): void {
  const { state, arcade, numbers } = battle;
  const row = rowOf(battle);
  for (const { ship, shield } of flyingCrafts(battle)) {
    const x = lerp(ship.previousX, ship.x, fraction) + ship.width / 2;
    const isNear =
      shield === 0 && arcade.bullets.some((bullet) => Math.hypot(bullet.x - x, bullet.y - row) < 4 * numbers.graze);
    if (isNear) surface.circle(x, row, numbers.graze - 4, CYAN, { lineWidth: 1.2, alpha: 0.45 });
    surface.circle(x, row, 4.5, BACKGROUND);
    surface.circle(x, row, 3.2, "#ffffff");
  }
  if (state.lives > 0) drawWarnings(surface, battle, fraction);
  drawRays(surface, battle, fraction);
  for (const bullet of arcade.bullets) {
    const { x, y } = placeOf(bullet, fraction);
    surface.sprite(bullet.look, x, y, { rotation: Math.atan2(-bullet.speedX, bullet.speedY), scale: 1.1 });
  }
  const hull = arcade.foes.find(({ kind }) => kind === "boss");
  if (hull && arcade.boss) drawHealth(surface, hull, arcade.boss.fullHealth);
  if (!calm && arcade.freeze > 0)
    surface.rect(-30, -30, FIELD.width + 60, FIELD.height + 60, CORAL, { alpha: Math.min(0.22, arcade.freeze / 90) });
}
