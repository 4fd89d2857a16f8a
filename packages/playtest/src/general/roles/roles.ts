import type { Slot } from "../states/slot.js";
import type { Behaviour, Survey } from "./survey.js";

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
  /** Whole numbers in a small range, or no numbers at all: each value counts. */
  readonly isDiscrete: boolean;
  /** Of a lasting slot: 0 for the one that tells most about where the player is. */
  readonly rank: number;
}

const FLAG: Role = { kind: "flag", step: 1, span: 0, isOneWay: false, isDiscrete: true, rank: 0 };
const NOISE: Role = { ...FLAG, kind: "noise" };
const MOST_DISCRETE_VALUES = 48;

function kindOf(behaviour: Behaviour, isOneWay: boolean, allRuns: number): Kind {
  const { runs, changes, steered, lasted, step, least, most } = behaviour;
  if (step > 1e5 && step > (most - least) / 20) return "noise";
  if (changes < 2 * runs && runs < allRuns / 3) return "flag";
  // A probe is two runs.
  if (steered < 0.3 * (runs / 2)) return isOneWay ? "clock" : "scenery";
  if (isOneWay) return "meter";
  return lasted > 0.35 * steered ? "lasting" : "fleeting";
}

function roleOf(behaviour: Behaviour, allRuns: number): Role {
  const { rises, falls, step, least, most, hasFractions } = behaviour;
  const isOneWay = Math.min(rises, falls) < 0.01 * (rises + falls);
  const span = Math.max(0, most - least);
  return {
    kind: kindOf(behaviour, isOneWay, allRuns),
    step: isOneWay && falls > rises ? -step : step,
    span,
    isOneWay,
    isDiscrete: !hasFractions && span <= MOST_DISCRETE_VALUES * step,
    rank: 0,
  };
}

/** What each slot is taken for, from a survey so far. A wrong guess slows a search, and cannot falsify its verdict. */
export class Roles {
  private readonly known = new Map<Slot, Role>();

  constructor({ behaviours, runs }: Survey) {
    const lasting: [Slot, Role, number][] = [];
    for (const [slot, behaviour] of behaviours) if (behaviour.runs > 0) this.known.set(slot, roleOf(behaviour, runs));
    for (const [slot, behaviour] of behaviours) {
      const role = this.of(slot);
      const reach = Math.sqrt(1 + role.span / role.step);
      if (role.kind === "lasting") lasting.push([slot, role, behaviour.lasted * reach]);
    }
    lasting.sort((one, other) => other[2] - one[2]);
    for (const [rank, [slot, role]] of lasting.entries()) this.known.set(slot, { ...role, rank });
  }

  of(slot: Slot): Role {
    const role = this.known.get(slot) ?? FLAG;
    const list = slot.within && this.of(slot.within).kind;
    if (!list || list === "flag") return role;
    // The items of a list that only grows are a log, and those of one that grows and shrinks are shots or sparks.
    if (list === "clock" || list === "meter" || list === "noise") return NOISE;
    return role.kind === "flag" || role.kind === "lasting" ? { ...role, kind: "scenery" } : role;
  }

  /** Whether it lies in a list that loses or gains items, so that its value may be another item's. */
  shifts({ within }: Slot): boolean {
    return within !== undefined && this.known.has(within);
  }

  has(...kinds: Kind[]): boolean {
    return [...this.known.keys()].some((slot) => kinds.includes(this.of(slot).kind));
  }

  /** Whether the player goes by whole steps, as in a puzzle, so that the states can be counted. */
  get isStepwise(): boolean {
    return [...this.known.keys()].every((slot) => this.of(slot).kind !== "lasting" || this.of(slot).isDiscrete);
  }
}
