import { pick } from "@gridcade/random";
import { toTicks } from "../numbers.js";
import { centreOf } from "../state.js";
import { type Battle, flyingCrafts, rowOf } from "./battle.js";
import { aimRay, angleTo, shoot, shootFan } from "./bullets.js";
import { bossesBefore, rateOf } from "./curve.js";
import { dive, eject, isInSight, stalk } from "./flight.js";
import type { FoeKind } from "./numbers.js";
import type { Foe } from "./state.js";

/** Nothing shoots from nearer to the ships' row than this, as there would be no time to dodge. */
export const POINT_BLANK = 200;

/** Volleys grow with each boss that is beaten, up to this many. */
const MOST_VETERAN = 5;
const GUNNERS: readonly FoeKind[] = ["medusa", "reaper", "bulwark"];

/** Where one of the ships is. While none flies, where the first will return. */
export function chooseAim(battle: Battle): number {
  const crafts = flyingCrafts(battle);
  return centreOf((crafts.length > 0 ? pick(battle.state.random, crafts) : battle.state).ship).x;
}

function canAttack(battle: Battle, foe: Foe): boolean {
  if (foe.warning > 0 || foe.kind === "boss" || !isInSight(foe)) return false;
  return GUNNERS.includes(foe.kind) ? foe.y < rowOf(battle) - POINT_BLANK : foe.flight === "holding";
}

function attack(battle: Battle, foe: Foe): void {
  const { kind, x, y, aim } = foe;
  const veteran = Math.min(MOST_VETERAN, bossesBefore(battle.arcade.stage));
  if (kind === "manta") {
    if (veteran > 1 && canAttack(battle, foe)) shootFan(battle, foe, angleTo(battle, foe, aim), veteran, 0.2);
    dive(battle, foe, aim);
    battle.emit({ type: "dived", x, y });
  } else if (kind === "pod") {
    eject(battle, foe, aim, x < aim ? -1 : 1);
  } else if (canAttack(battle, foe)) {
    const angle = angleTo(battle, foe, aim);
    if (kind === "medusa") shootFan(battle, foe, veteran > 0 ? angle / 2 : 0, 1 + veteran, 0.22);
    else if (kind === "bulwark") shootFan(battle, foe, angle, 5 + veteran, 0.22);
    else for (let dart = 0; dart < 2 + veteran; dart++) shoot(battle, "dart", foe, angle, 1 - 0.08 * dart);
    battle.emit({ type: "shot", x, y });
  }
}

/** One enemy at a time is chosen. It gives a warning, and then attacks where the ship was when the warning began. */
export function runAttacks(battle: Battle): void {
  const { state, arcade, numbers, emit } = battle;
  for (const foe of [...arcade.foes]) {
    if (foe.kind === "boss") continue;
    if (foe.warning > 0 && --foe.warning === 0) attack(battle, foe);
    if (foe.flight === "stalking" && foe.clock === foe.duration - 1) aimRay(battle, foe, foe.aim);
  }
  if (--arcade.nextAttack > 0) return;
  const able = arcade.foes.filter((foe) => canAttack(battle, foe));
  arcade.nextAttack = able.length > 0 ? toTicks(numbers.attack.seconds / rateOf(battle)) : 0;
  if (able.length === 0) return;

  // Of two, the one that is no manta: those are most of a formation, and would make most of its attacks.
  const first = pick(state.random, able);
  const foe = first.kind === "manta" ? pick(state.random, able) : first;
  foe.aim = chooseAim(battle);
  if (foe.kind === "lancer") {
    stalk(foe, foe.aim);
    return;
  }
  foe.warning = toTicks(numbers.attack.warnSeconds);
  emit({ type: "warned", x: foe.x, y: foe.y });
}
