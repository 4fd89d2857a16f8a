import { nextFloat, pick } from "@gridcade/random";
import { clamp, cos, sin } from "@gridcade/render-loop";
import { TICKS_PER_SECOND, toTicks } from "../numbers.js";
import { chooseAim } from "./attacks.js";
import type { Battle } from "./battle.js";
import { aimRay, angleTo, shoot, shootFan } from "./bullets.js";
import { bossesBefore, paceOf, rateOf } from "./curve.js";
import { eject, launch } from "./flight.js";
import { FIELD } from "./numbers.js";
import { type Boss, type BossAttack, type Foe, moveTo, type Point } from "./state.js";

/** Each takes an equal share of its health. It comes lower in each, and has other attacks. */
export const PHASES: readonly { readonly y: number; readonly attacks: readonly BossAttack[] }[] = [
  { y: 165, attacks: ["fan", "darts", "escorts"] },
  { y: 182, attacks: ["curtain", "rays", "escorts", "darts"] },
  { y: 200, attacks: ["sprinkler", "rays", "curtain", "fan"] },
];

const ARRIVAL_SECONDS = 3;
const REST_SECONDS = 2;
/** Escorts are worth points, so they run out: to draw the fight out must not pay. */
const ESCORT_SECONDS = 45;
const CURTAIN = { apart: 24, gap: 52 };

interface Barrage {
  readonly volleys: number;
  /** In ticks, at the first stage's pace. */
  readonly every: number;
  fire(battle: Battle, hull: Foe, volley: number): void;
}

export const keelOf = ({ x, y }: Point): Point => ({ x, y: y + 36 });
const clawOf = ({ x, y }: Point, volley: number): Point => ({ x: x + (volley % 2 ? 80 : -80), y: y + 46 });

const BARRAGES: Readonly<Record<BossAttack, Barrage>> = {
  fan: {
    volleys: 3,
    every: 42,
    fire(battle, hull, volley) {
      const count = 5 + (volley % 2) + 2 * Math.min(3, bossesBefore(battle.arcade.stage));
      shootFan(battle, keelOf(hull), angleTo(battle, keelOf(hull), hull.aim), count, 1.25 / (count - 1) + 0.03);
    },
  },
  darts: {
    volleys: 6,
    every: 22,
    fire(battle, hull, volley) {
      const claw = clawOf(hull, volley);
      shoot(battle, "dart", claw, angleTo(battle, claw, chooseAim(battle)));
    },
  },
  curtain: {
    volleys: 2,
    every: 85,
    fire(battle, hull) {
      // Each gap is near where the ship was, so that the second can be reached from the first.
      const gap = clamp(hull.aim + nextFloat(battle.state.random, -90, 90), 70, FIELD.width - 70);
      for (let x = 10; x < FIELD.width; x += CURTAIN.apart) {
        const angle = angleTo(battle, keelOf(hull), x);
        // All fall alike, and so stay in a row.
        if (Math.abs(x - gap) > CURTAIN.gap) shoot(battle, "orb", keelOf(hull), angle, 0.8 / cos(angle));
      }
    },
  },
  escorts: {
    volleys: 6,
    every: 14,
    fire: (battle, hull, volley) => eject(battle, keelOf(hull), hull.aim + 28 * (volley - 2.5), volley % 2 ? 1 : -1),
  },
  rays: {
    volleys: 3,
    every: 55,
    fire: (battle, hull) => aimRay(battle, hull, chooseAim(battle)),
  },
  sprinkler: {
    volleys: 24,
    every: 8,
    fire: (battle, hull, volley) => shoot(battle, "orb", keelOf(hull), 0.7 * sin(volley * 0.58 + hull.aim)),
  },
};

export function launchBoss(battle: Battle): void {
  const { state, arcade, numbers } = battle;
  const { tougher, foes } = numbers;
  const above = (): Point => ({ x: FIELD.width / 2, y: -90 });
  const hull = launch(battle, "boss", { path: [above(), above(), above(), above()], seconds: ARRIVAL_SECONDS });
  if (!hull) return;
  const share = (1 + tougher.boss * bossesBefore(arcade.stage)) * (state.second ? 1 + tougher.forTwo : 1);
  hull.health = Math.floor(foes.boss.health * share);
  hull.flight = "joining";
  arcade.boss = { fullHealth: hull.health, phase: 0, attack: "escorts", clock: -hull.duration };
}

export function phaseAt({ fullHealth }: Boss, health: number): number {
  return Math.min(PHASES.length - 1, Math.floor(PHASES.length * (1 - health / fullHealth)));
}

/** It rests less in each phase, and the longer the fight goes on. */
export function restBoss(battle: Battle, boss: Boss): void {
  const anger = 1 + boss.phase / 3 + battle.arcade.clock / toTicks(60);
  boss.clock = -1 - toTicks(REST_SECONDS / Math.sqrt(rateOf(battle)) / anger);
}

export function flyBoss(battle: Battle): void {
  const { state, arcade, numbers, emit } = battle;
  const { boss } = arcade;
  const hull = arcade.foes.find(({ kind }) => kind === "boss");
  const phase = boss && PHASES[boss.phase];
  if (!boss || !hull || !phase) return;
  const time = Math.max(0, ++hull.clock - hull.duration) / TICKS_PER_SECOND;
  if (time > 0) hull.flight = "holding";
  moveTo(hull, FIELD.width / 2 + 125 * sin(time * 0.65), hull.y + (phase.y + 12 * sin(time * 1.7) - hull.y) / 45);

  const warning = toTicks(numbers.attack.warnSeconds);
  if (++boss.clock === 0) {
    const hasEscorts = time < ESCORT_SECONDS;
    const fresh = phase.attacks.filter((attack) => attack !== boss.attack && (hasEscorts || attack !== "escorts"));
    boss.attack = pick(state.random, fresh);
    hull.aim = chooseAim(battle);
    emit({ type: "warned", ...keelOf(hull) });
  }
  hull.warning = boss.clock < 0 ? 0 : Math.max(0, warning - boss.clock);
  const { volleys, every, fire } = BARRAGES[boss.attack];
  const volley = (boss.clock - warning) / Math.round(every / paceOf(battle));
  if (volley < 0 || !Number.isInteger(volley)) return;
  if (volley >= volleys) {
    restBoss(battle, boss);
    return;
  }
  fire(battle, hull, volley);
  // From the second mothership on, its claws join in.
  const claws = bossesBefore(arcade.stage);
  if (claws > 0 && boss.attack !== "curtain" && volley % Math.ceil(volleys / Math.min(6, claws)) === 0)
    shootFan(battle, clawOf(hull, volley + 1), nextFloat(state.random, -0.3, 0.3), 4, 0.3);
  if (boss.attack !== "rays" && boss.attack !== "escorts") emit({ type: "shot", ...keelOf(hull) });
}
