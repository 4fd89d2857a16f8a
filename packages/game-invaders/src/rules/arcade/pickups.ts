import { clamp } from "@gridcade/render-loop";
import { catchBonus } from "../collisions.js";
import { TICKS_PER_SECOND } from "../numbers.js";
import { centreOf, craftsOf } from "../state.js";
import { type Battle, distanceBetween, flyingCrafts } from "./battle.js";
import { isOnField } from "./bullets.js";
import { FIELD, MOST } from "./numbers.js";
import { type Armament, moverAt, moveTo, type Pickup, type Point } from "./state.js";

/** Each tick keeps this share of a pickup's sideways speed, so two end up a little over 100 pixels apart. */
const DRIFT = { speed: 4.5, kept: 0.96, margin: 110 };

/** They spring apart, so that one can be caught without the other. */
export function drop({ arcade, numbers }: Battle, kinds: readonly Pickup["kind"][], { x, y }: Point): void {
  const from = { x: clamp(x, DRIFT.margin, FIELD.width - DRIFT.margin), y };
  for (const [at, kind] of kinds.slice(0, MOST.pickups - arcade.pickups.length).entries()) {
    const speedX = (at - (kinds.length - 1) / 2) * DRIFT.speed;
    arcade.pickups.push({ kind, speedX, speedY: numbers.pickup.speed / TICKS_PER_SECOND, ...moverAt(from) });
  }
}

export function movePickups(battle: Battle): void {
  const { state, arcade, numbers, emit } = battle;
  const { reach, mostPower, mostLives } = numbers.pickup;
  let hasChosen = false;
  arcade.pickups = arcade.pickups.filter((pickup) => {
    pickup.speedX *= DRIFT.kept;
    moveTo(pickup, pickup.x + pickup.speedX, pickup.y + pickup.speedY);
    const { kind, x, y } = pickup;
    const craft = flyingCrafts(battle).find(({ ship }) => distanceBetween(centreOf(ship), pickup) < reach);
    if (!craft) return isOnField(pickup);
    if (kind === "life" || kind === "beam") {
      const lives = Math.max(state.lives, mostLives);
      catchBonus(state, kind, pickup, emit);
      state.lives = Math.min(state.lives, lives);
      return false;
    }
    const armament = arcade.armaments[craftsOf(state).indexOf(craft)] as Armament;
    armament.weapon = kind;
    armament.power = Math.min(mostPower, armament.power + 1);
    hasChosen = true;
    emit({ type: "armed", weapon: kind, x, y });
    return false;
  });
  // A lone ship takes one weapon of the two. With two ships there is one each.
  if (hasChosen && !state.second)
    arcade.pickups = arcade.pickups.filter(({ kind }) => kind === "life" || kind === "beam");
}
