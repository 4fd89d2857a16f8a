import type { Slot } from "../states/slot.js";
import type { Behaviour } from "./behaviour.js";
import type { Survey } from "./survey.js";

/**
 * - `flag`: seldom changes, like a key, a door or a coin. So is every slot until it is seen to be something else.
 * - `lasting`: moves steer it, and it keeps what they did, like a position.
 * - `fleeting`: moves steer it, and later ones wipe that out, like a held button or a runner's speed.
 * - `meter`: moves drive it one way, like fuel.
 * - `clock`: goes one way whatever is played.
 * - `scenery`: goes to and fro whatever is played, like a guard.
 * - `noise`: says nothing of where a player is, like a random stream or a log.
 */
export type Kind = "flag" | "lasting" | "fleeting" | "meter" | "clock" | "scenery" | "noise";

export interface Role {
  readonly kind: Kind;
  /** The usual size of a change. It is negative for a number that only falls. */
  readonly step: number;
  /** How far apart its extremes are. */
  readonly span: number;
  readonly isOneWay: boolean;
  /** A flag that counts things, like a score. The things themselves are most often in the state too. */
  readonly isTally: boolean;
  /** Of a lasting slot: 0 for the one that tells most about where the player is. */
  readonly rank: number;
  /** In a game with inertia: a speed, or something else that is not a position, like a tilt. */
  readonly motion?: "speed" | "tilt";
  readonly wraps?: boolean;
}

const WIDEST_BOARD = 64;
const FLAG: Role = { kind: "flag", step: 1, span: 0, isOneWay: false, isTally: false, rank: 0 };
const NOISE: Role = { ...FLAG, kind: "noise" };

function kindOf(behaviour: Behaviour, allRuns: number): Kind {
  const { rises, falls } = behaviour;
  const { runs, changes, steered, followed, lasted, step, least, most, isOneWay, hasReturned, wraps } = behaviour;
  if (step > 1e5 && step > (most - least) / 20) return "noise";
  // A probe is two runs.
  const isSteered = steered >= 0.3 * (runs / 2);
  if (changes < 4 * runs && runs < allRuns / 3) {
    if (isSteered && !isOneWay && runs > allRuns / 10 && most - least >= 3 * step) return "lasting";
    // What a move does may come later than a probe ends, as when a ball breaks a brick.
    if (isSteered || runs < 6 || steered > runs / 10) return "flag";
    if (isOneWay) return runs > allRuns / 6 ? "clock" : "flag";
    return hasReturned || (rises > 0 && falls > 0) ? "scenery" : "flag";
  }
  if (!isSteered) return isOneWay && !wraps ? "clock" : "scenery";
  if (isOneWay) return "meter";
  // It runs down and is wound up again, like a cooldown.
  if (wraps && Math.min(rises, falls) < 0.2 * (rises + falls)) return "fleeting";
  return lasted >= 0.3 * followed ? "lasting" : "fleeting";
}

function roleOf(slot: Slot, behaviour: Behaviour, kind: Kind): Role {
  const { rises, falls, step, least, most, isOneWay } = behaviour;
  const span = Math.max(0, most - least);
  const isTally = kind === "flag" && isOneWay && span >= 2 * step && !slot.within;
  return { kind, step: isOneWay && falls > rises ? -step : step, span, isOneWay, isTally, rank: 0 };
}

/** The slots that go by much the same steps as one beside them, as an x and a y do, and a stamina does not. */
function pairedAmong(slots: readonly (readonly [Slot, Behaviour])[]): Set<Slot> {
  const paired = new Set<Slot>();
  const byParent = new Map<Slot | undefined, [Slot, number][]>();
  for (const [slot, { step }] of slots) {
    const beside = byParent.get(slot.parent) ?? [];
    for (const [other, its] of beside.slice(-8)) if (step < 2 * its && its < 2 * step) paired.add(slot).add(other);
    byParent.set(slot.parent, beside);
    beside.push([slot, step]);
  }
  return paired;
}

/** What each slot is taken for, from a survey so far. A wrong guess slows a search, and cannot falsify its verdict. */
export class Roles {
  /** Whether the player goes by whole steps with no inertia, as in a puzzle, so that the states can be counted. */
  readonly isStepwise: boolean = true;
  /** Whether it is stepwise on a board so small that each step counts. */
  readonly isBoard: boolean = true;
  private readonly known = new Map<Slot, Role>();

  constructor({ behaviours, runs }: Survey) {
    const changing = [...behaviours].filter(([, behaviour]) => behaviour.runs > 0);
    // A number that only ever holds a sign or a step is a heading, and no speed.
    const speeds = new Set(
      changing.map(([, one]) => one).filter((one) => one.most - one.least > 4 * one.step && one.drives.length > 0),
    );
    const positions = new Set([...speeds].flatMap((speed) => speed.drives).filter((one) => !speeds.has(one)));
    const isInertial = (one: Behaviour): boolean =>
      (positions.has(one) || speeds.has(one)) && one.steered > one.runs / 8;
    for (const [slot, behaviour] of changing)
      this.known.set(slot, roleOf(slot, behaviour, isInertial(behaviour) ? "lasting" : kindOf(behaviour, runs)));
    const lasting = changing.filter(([slot]) => this.of(slot).kind === "lasting");
    const paired = pairedAmong(lasting);
    const worthOf = ([slot, behaviour]: [Slot, Behaviour]): number => {
      const { span, step } = this.of(slot);
      const weight = positions.has(behaviour) ? 8 : speeds.has(behaviour) ? 1 / 8 : paired.has(slot) ? 4 : 1;
      return weight * (1 + behaviour.lasted) * Math.sqrt(1 + span / Math.abs(step));
    };
    lasting.sort((one, other) => worthOf(other) - worthOf(one));
    // A y lies beside its x.
    const home = lasting[0]?.[0].parent;
    lasting.sort(([one], [other]) => Number(other.parent === home) - Number(one.parent === home));
    for (const [rank, [slot, behaviour]] of lasting.entries()) {
      const isTilt = positions.size > 0 && !positions.has(behaviour) && rank >= 2;
      const motion = speeds.has(behaviour) ? "speed" : isTilt ? "tilt" : undefined;
      this.known.set(slot, { ...this.of(slot), rank, motion, wraps: behaviour.wraps });
      if (behaviour.hasFractions || positions.has(behaviour)) this.isStepwise = false;
      if (!this.isStepwise || behaviour.width > WIDEST_BOARD) this.isBoard = false;
    }
  }

  of(slot: Slot): Role {
    const role = this.known.get(slot) ?? FLAG;
    const list = slot.within && this.of(slot.within).kind;
    if (!list || list === "flag") return role;
    // The items of a list that only grows are a log, and those of one that grows and shrinks are shots or sparks.
    if (list === "clock" || list === "meter" || list === "noise") return NOISE;
    return role.kind === "flag" || role.kind === "lasting" ? { ...role, kind: "scenery" } : role;
  }

  has(...kinds: Kind[]): boolean {
    return [...this.known.keys()].some((slot) => kinds.includes(this.of(slot).kind));
  }

  get hasTallies(): boolean {
    return [...this.known.values()].some(({ isTally }) => isTally);
  }
}
