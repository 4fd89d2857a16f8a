import { atan2, cos, sin } from "@gridcade/render-loop";
import { toTicks } from "../numbers.js";
import { type Battle, rowOf } from "./battle.js";
import { bulletSpeedOf } from "./curve.js";
import { FIELD, MOST } from "./numbers.js";
import { type Bullet, type Foe, moverAt, moveTo, type Point } from "./state.js";

const MARGIN = 20;
const DART_SPEED = 1.3;

/** From straight down, towards `x` on the ships' row. */
export function angleTo(battle: Battle, from: Point, x: number): number {
  return atan2(x - from.x, rowOf(battle) - from.y);
}

/** `haste` multiplies the stage's speed. */
export function shoot(battle: Battle, look: Bullet["look"], from: Point, angle: number, haste = 1): void {
  const { bullets } = battle.arcade;
  if (bullets.length >= MOST.bullets) return;
  const speed = bulletSpeedOf(battle) * haste * (look === "dart" ? DART_SPEED : 1);
  bullets.push({ look, grazed: false, speedX: speed * sin(angle), speedY: speed * cos(angle), ...moverAt(from) });
}

export function shootFan(battle: Battle, from: Point, angle: number, count: number, apart: number): void {
  for (let orb = 0; orb < count; orb++) shoot(battle, "orb", from, angle + (orb - (count - 1) / 2) * apart);
}

export function aimRay({ arcade, numbers, emit }: Battle, owner: Foe, x: number): void {
  if (arcade.rays.length >= MOST.rays) return;
  const { warnSeconds, seconds } = numbers.ray;
  arcade.rays.push({ owner: owner.id, x, warning: toTicks(warnSeconds), burning: toTicks(seconds), grazed: false });
  emit({ type: "warned", x: owner.x, y: owner.y });
}

export function isOnField({ x, y }: Point): boolean {
  return x > -MARGIN && x < FIELD.width + MARGIN && y > -MARGIN && y < FIELD.height + MARGIN;
}

export function moveBullets(battle: Battle): void {
  const { arcade, emit } = battle;
  for (const bullet of arcade.bullets) moveTo(bullet, bullet.x + bullet.speedX, bullet.y + bullet.speedY);
  arcade.bullets = arcade.bullets.filter(isOnField);
  arcade.rays = arcade.rays.filter((ray) => {
    if (ray.warning === 0) return --ray.burning > 0;
    if (--ray.warning === 0) emit({ type: "ray", x: ray.x, y: rowOf(battle) });
    return true;
  });
}

export function eraseBullets({ arcade, emit }: Battle, isErased: (bullet: Bullet) => boolean = () => true): void {
  arcade.bullets = arcade.bullets.filter((bullet) => {
    if (!isErased(bullet)) return true;
    emit({ type: "erased", x: bullet.x, y: bullet.y });
    return false;
  });
}
