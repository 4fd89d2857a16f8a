import { toTicks } from "../numbers.js";
import { loseShip } from "../ship.js";
import { centreOf, craftsOf, isFlying } from "../state.js";
import { type Battle, distanceBetween } from "./battle.js";
import { graze, loseCombo } from "./combo.js";
import type { Armament, Point } from "./state.js";

/** For this long, the player can see what hit them. */
const FREEZE_SECONDS = 0.35;
/** Only the middle of an enemy hurts, so that no crash looks like a miss. */
const SOLID = 0.25;

function isHit({ arcade, numbers }: Battle, ship: Point): boolean {
  const { core, ray, foes } = numbers;
  return (
    arcade.bullets.some((bullet) => distanceBetween(bullet, ship) < core) ||
    arcade.rays.some(({ x, warning }) => warning === 0 && Math.abs(x - ship.x) < (core + ray.width) / 2) ||
    arcade.foes.some(
      ({ kind, x, y }) =>
        Math.abs(x - ship.x) < core + SOLID * foes[kind].width &&
        Math.abs(y - ship.y) < core + SOLID * foes[kind].height,
    )
  );
}

/** Each bullet and each ray can be grazed once. */
function grazeAll(battle: Battle, ship: Point): void {
  const { arcade, numbers } = battle;
  for (const bullet of arcade.bullets) {
    if (bullet.grazed || distanceBetween(bullet, ship) >= numbers.graze) continue;
    bullet.grazed = true;
    graze(battle, bullet);
  }
  for (const ray of arcade.rays) {
    if (ray.grazed || ray.warning > 0 || Math.abs(ray.x - ship.x) >= numbers.graze + numbers.ray.width / 2) continue;
    ray.grazed = true;
    graze(battle, { x: ray.x, y: ship.y });
  }
}

/** A ship under its shield takes no risk, and so grazes nothing. */
export function endangerShips(battle: Battle): void {
  const { state, arcade, emit } = battle;
  for (const [seat, craft] of craftsOf(state).entries()) {
    if (!isFlying(state, craft) || craft.shield > 0) continue;
    const ship = centreOf(craft.ship);
    if (!isHit(battle, ship)) {
      grazeAll(battle, ship);
      continue;
    }
    const armament = arcade.armaments[seat] as Armament;
    if (armament.power > 1) armament.power--;
    arcade.perfect = false;
    arcade.freeze = toTicks(FREEZE_SECONDS);
    loseCombo(battle, ship);
    loseShip(state, craft, emit);
  }
}
