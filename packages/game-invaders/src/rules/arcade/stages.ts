import { chance, nextInt, pick } from "@gridcade/random";
import { toTicks } from "../numbers.js";
import type { Battle } from "./battle.js";
import { launchBoss } from "./boss.js";
import { eraseBullets } from "./bullets.js";
import { award } from "./combo.js";
import { bossesBefore, kindOfStage, ROUND, TEACHING_STAGES } from "./curve.js";
import { launch } from "./flight.js";
import { FORMATIONS, type Role } from "./formations.js";
import { FIELD, type FoeKind, WEAPONS } from "./numbers.js";
import { COURIER, ENTRIES, PASSES, pathOf } from "./routes.js";
import { planSwoop } from "./swoops.js";

/** Who may play each role, and from which stage. In the first, no shot is aimed. */
const CAST: Readonly<Record<Role, Partial<Record<FoeKind, number>>>> = {
  a: { manta: 1, medusa: 12, reaper: 17 },
  b: { medusa: 1, reaper: 2, lancer: 6 },
  c: { medusa: 1, pod: 2, lancer: 4, bulwark: 4 },
};

const SQUAD = 6;
const RAID_SQUADS = 6;
const MOST_EXTRA_SQUADS = 3;
/** In seconds: between two pairs of squads, between two of a squad, and before the courier. */
const DELAYS = { pair: 2.4, file: 0.17, courier: 8 };
/** The seconds before a stage's first enemy and its first attack. In the first two, the player has a hint to read. */
const OPENINGS = { teaching: { enemy: 2, attack: 5.5 }, other: { enemy: 1, attack: 2 } };
const MIDDLE = { x: FIELD.width / 2, y: FIELD.height / 2 };

/** A kind that is new in this stage is sure to be in it. */
function cast({ arcade: { plan, stage } }: Battle, role: Role): FoeKind {
  const known = (Object.entries(CAST[role]) as [FoeKind, number][]).filter(([, from]) => from <= stage);
  const fresh = known.filter(([, from]) => from === stage);
  return pick(plan, fresh.length > 0 ? fresh : known)[0];
}

function launchFormation(battle: Battle, after: number): void {
  const { arcade } = battle;
  const { plan } = arcade;
  if (arcade.unseen.length === 0) arcade.unseen = [...FORMATIONS.keys()];
  const [chosen = 0] = arcade.unseen.splice(nextInt(plan, 0, arcade.unseen.length - 1), 1);
  const { motions, places } = FORMATIONS[chosen] as (typeof FORMATIONS)[number];
  arcade.motion = pick(plan, motions);
  const kinds = { a: cast(battle, "a"), b: cast(battle, "b"), c: cast(battle, "c") };
  // Squads come in mirrored pairs, faster than they can be shot, so that many live to take their places.
  for (let pair = 0; 2 * pair * SQUAD < places.length; pair++) {
    const route = pick(plan, ENTRIES);
    const start = after + pair * DELAYS.pair;
    const lane = planSwoop(battle, route, start);
    for (const [at, place] of places.slice(2 * pair * SQUAD, 2 * (pair + 1) * SQUAD).entries()) {
      const delay = start + Math.floor(at / 2) * DELAYS.file;
      launch(battle, kinds[place.role], {
        path: pathOf(route, lane, at % 2 === 1),
        seconds: route.seconds,
        place,
        delay,
      });
    }
  }
}

/** Files that fly through and leave, with a gunner at each end. */
function launchPasses(battle: Battle, squads: number, after: number): void {
  const { arcade, numbers } = battle;
  for (let squad = 0; squad < squads; squad++) {
    const [route, mirrored] = [pick(arcade.plan, PASSES), chance(arcade.plan, 0.5)];
    const start = after + squad * numbers.stage.squadSeconds;
    const lane = planSwoop(battle, route, start);
    const gunner = pick<FoeKind>(arcade.plan, arcade.stage > 1 ? ["medusa", "reaper"] : ["medusa"]);
    for (let file = 0; file < SQUAD; file++) {
      const delay = start + file * DELAYS.file * 1.3;
      const kind = file % (SQUAD - 1) === 0 ? gunner : "manta";
      launch(battle, kind, { path: pathOf(route, lane, mirrored), seconds: route.seconds, delay });
    }
  }
}

function launchCourier(battle: Battle): void {
  const { arcade } = battle;
  const leftOut = pick(arcade.plan, WEAPONS);
  arcade.cargo = WEAPONS.filter((weapon) => weapon !== leftOut);
  const path = pathOf(COURIER, MIDDLE.x, chance(arcade.plan, 0.5));
  launch(battle, "courier", { path, seconds: COURIER.seconds, delay: DELAYS.courier });
}

export function beginStage(battle: Battle): void {
  const { arcade, numbers, emit } = battle;
  const stage = ++arcade.stage;
  const kind = kindOfStage(stage);
  const opening = OPENINGS[stage <= TEACHING_STAGES ? "teaching" : "other"];
  Object.assign(arcade, { clock: 0, perfect: true, swoops: [], nextAttack: toTicks(opening.attack) });
  if (kind === "boss") {
    launchBoss(battle);
  } else if (kind === "raid") {
    launchPasses(battle, RAID_SQUADS, opening.enemy);
  } else {
    launchFormation(battle, opening.enemy);
    launchPasses(
      battle,
      Math.min(MOST_EXTRA_SQUADS, 1 + bossesBefore(stage)),
      opening.enemy + 4 * numbers.stage.squadSeconds,
    );
  }
  // One as a round begins, and one in the stage before its boss.
  if (stage % ROUND.length === 1 || kindOfStage(stage + 1) === "boss") launchCourier(battle);
  emit({ type: kind === "boss" ? "boss-coming" : "next-wave", ...MIDDLE });
}

/** A stage ends when its last enemy has gone, and the next begins after a rest. */
export function advanceStage(battle: Battle): void {
  const { arcade, numbers, emit } = battle;
  arcade.clock++;
  if (arcade.rest > 0) {
    if (--arcade.rest === 0) beginStage(battle);
  } else if (arcade.foes.length === 0) {
    // After a boss, there is time to watch it burn and to catch what it leaves.
    arcade.rest = toTicks(numbers.stage.restSeconds * (kindOfStage(arcade.stage) === "boss" ? 2.5 : 1));
    eraseBullets(battle);
    if (arcade.perfect) emit({ type: "perfect", points: award(battle, numbers.stage.perfectPoints), ...MIDDLE });
  }
}
