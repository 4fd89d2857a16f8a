import { TICKS_PER_SECOND, toTicks } from "../numbers.js";
import { centreOf } from "../state.js";
import { chooseAim } from "./attacks.js";
import { type Battle, flyingCrafts, rowOf } from "./battle.js";
import { phaseAt, restBoss } from "./boss.js";
import { eraseBullets } from "./bullets.js";
import { award, chargeCombo } from "./combo.js";
import { bossesBefore } from "./curve.js";
import { eject, isInSight } from "./flight.js";
import { drop } from "./pickups.js";
import type { Foe, Point, Shot } from "./state.js";

export const RECOIL_TICKS = 6;
const PHASE_FREEZE_SECONDS = 0.3;
const BULLET_RADIUS = 5;

/** The height below which a kill is a close one. */
export function closeLineOf(battle: Battle): number {
  return rowOf(battle) - battle.numbers.closeRange;
}

/** The mothership cannot be hurt until it has arrived. */
export function isTarget(foe: Foe): boolean {
  return foe.health > 0 && isInSight(foe) && !(foe.kind === "boss" && foe.flight === "joining");
}

function destroy(battle: Battle, foe: Foe): void {
  const { arcade, numbers, emit } = battle;
  const { kind, x, y } = foe;
  const close = y >= closeLineOf(battle);
  const worth = numbers.foes[kind].points * (kind === "boss" ? 1 + bossesBefore(arcade.stage) : 1);
  emit({ type: "downed", kind, close, points: award(battle, close ? 2 * worth : worth), x, y });
  arcade.rays = arcade.rays.filter(({ owner }) => owner !== foe.id);
  if (close) {
    arcade.tally.closeKills++;
    chargeCombo(battle, numbers.combo.close, foe);
  }
  if (kind === "courier") drop(battle, arcade.cargo, foe);
  if (kind === "pod" && !close) for (const side of [-1, 1]) eject(battle, foe, chooseAim(battle) + 30 * side, side);
  if (kind !== "boss") return;
  arcade.boss = null;
  drop(battle, ["life", "beam"], foe);
  for (const escort of arcade.foes) if (escort.health > 0) hurt(battle, escort, escort.health, escort);
}

function hurt(battle: Battle, foe: Foe, damage: number, { x, y }: Point): void {
  const { arcade, emit } = battle;
  foe.health = Math.max(0, foe.health - damage);
  if (foe.health === 0) {
    destroy(battle, foe);
    return;
  }
  if (foe.recoil === 0) {
    foe.recoil = RECOIL_TICKS;
    emit({ type: "struck", x, y });
  }
  const { boss } = arcade;
  if (foe.kind !== "boss" || !boss || phaseAt(boss, foe.health) === boss.phase) return;
  boss.phase = phaseAt(boss, foe.health);
  restBoss(battle, boss);
  arcade.freeze = toTicks(PHASE_FREEZE_SECONDS);
  emit({ type: "boss-broken", x: foe.x, y: foe.y });
}

/** Whether the box around a shot's whole move meets a box of these half sizes, so that nothing tunnels. */
function crosses({ x, y, previousX, previousY }: Shot, centre: Point, across: number, down: number): boolean {
  return (
    Math.min(x, previousX) < centre.x + across &&
    Math.max(x, previousX) > centre.x - across &&
    Math.min(y, previousY) < centre.y + down &&
    Math.max(y, previousY) > centre.y - down
  );
}

/** A rail goes through all in its way, bullets too. Any other shot is spent on the first enemy. */
function strike(battle: Battle, shot: Shot): boolean {
  const { arcade, numbers } = battle;
  const reach = numbers.weapons[shot.weapon].width / 2;
  const met = arcade.foes.filter((foe) => {
    const { width, height } = numbers.foes[foe.kind];
    return crosses(shot, foe, width / 2 + reach, height / 2) && isTarget(foe) && !shot.pierced.includes(foe.id);
  });
  if (shot.weapon !== "rail") {
    const [first] = met.sort((a, b) => b.y - a.y);
    if (first) hurt(battle, first, shot.damage, shot);
    return first !== undefined;
  }
  eraseBullets(battle, (bullet) => crosses(shot, bullet, reach + BULLET_RADIUS, BULLET_RADIUS));
  for (const foe of met) {
    shot.pierced.push(foe.id);
    if (foe.health > 0) hurt(battle, foe, shot.damage, shot);
  }
  return false;
}

function burn(battle: Battle, x: number): void {
  const { state, arcade, numbers } = battle;
  const reach = state.numbers.beam.width / 2;
  eraseBullets(battle, (bullet) => Math.abs(bullet.x - x) < reach + BULLET_RADIUS);
  for (const foe of [...arcade.foes]) {
    if (!isTarget(foe) || Math.abs(foe.x - x) >= reach + numbers.foes[foe.kind].width / 2) continue;
    // All but the mothership burn at a touch, as in the classic game.
    hurt(battle, foe, foe.kind === "boss" ? numbers.beamDamage / TICKS_PER_SECOND : foe.health, { x, y: foe.y });
  }
}

export function damageFoes(battle: Battle): void {
  const { arcade } = battle;
  arcade.shots = arcade.shots.filter((shot) => !strike(battle, shot));
  for (const { beam, ship } of flyingCrafts(battle)) if (beam > 0) burn(battle, centreOf(ship).x);
  arcade.foes = arcade.foes.filter(({ health }) => health > 0);
}
