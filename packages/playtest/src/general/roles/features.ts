import { hashOfPair, mix, type Packed } from "../states/packed.js";
import type { Slot } from "../states/slot.js";
import { isNumber } from "../states/tokens.js";
import { type Role, Roles } from "./roles.js";
import type { Survey } from "./survey.js";

/** A state, coarsely, in several ways. All but the counts are hashes. */
export class Features {
  /** The two lasting slots that tell most, finely and coarsely. */
  place = 0;
  area = 0;
  /** All the lasting slots, coarsely and finely. */
  body = 0;
  pose = 0;
  fleeting = 0;
  scenery = 0;
  flags = 0;
  /** Each flag that has changed. */
  readonly eachFlag: number[] = [];
  /** Each flag, meter and lasting slot. */
  readonly eachSlot: number[] = [];
  /** How many things have been done, by the flags. */
  deeds = 0;
  /** How far it is from rest: its speeds, and its tilt from the start, in their own coarse steps. */
  haste = 0;
  /** The game's `progress` and the tick, in coarse steps. */
  progress = 0;
  time = 0;
  tick = 0;
  /** How far the meters have run, in their own steps. */
  used = 0;
}

const TILT_WEIGHT = 0.4;

interface Gauge extends Role {
  readonly origin: number;
  readonly fine: number;
  readonly coarse: number;
  readonly isDeed: boolean;
}

/** Reads features off packed states. */
export class FeatureReader {
  readonly isBoard: boolean;
  private readonly slots: readonly Slot[];
  private readonly roles: Roles;
  private readonly grain: number;
  private readonly progressStep: number;
  private readonly gauges: (Gauge | undefined)[] = [];

  /** @param grain How many usual steps of a number count as one value. */
  constructor(slots: readonly Slot[], survey: Survey, grain: number) {
    const { progress } = survey;
    this.slots = slots;
    this.roles = new Roles(survey);
    this.grain = grain;
    this.isBoard = this.roles.isBoard;
    const isSmooth = !this.isBoard && progress.changes > 4 * progress.runs;
    this.progressStep = progress.step * (isSmooth ? 2 * grain : 1);
  }

  read(packed: Packed, tick: number, progress: number): Features {
    const features = new Features();
    features.progress = Math.floor(progress / this.progressStep);
    features.time = Math.floor(tick / (this.isBoard ? this.grain : 4 * this.grain));
    features.tick = tick;
    for (let at = 0; at < packed.length; at += 2) {
      const id = packed[at] as number;
      const token = packed[at + 1] as number;
      const gauge = this.gauges[id] ?? this.addGauge(id);
      const { kind } = gauge;
      if (kind === "noise") continue;
      if (kind === "flag") {
        addFlag(features, gauge, id, token);
        continue;
      }
      const fine = hashOfBucket(id, token, gauge.origin, gauge.fine);
      const coarse = hashOfBucket(id, token, gauge.origin, gauge.coarse);
      if (kind === "scenery") features.scenery ^= coarse;
      else if (kind === "lasting" || kind === "meter") features.eachSlot.push(fine);
      if (kind === "fleeting") features.fleeting ^= coarse;
      else if (kind === "meter" && isNumber(token)) features.used += (token - gauge.origin) / gauge.step;
      else if (kind === "lasting") {
        features.pose ^= fine;
        features.body ^= coarse;
        if (gauge.motion && isNumber(token)) features.haste += hasteOf(gauge, token);
        if (gauge.rank >= 2) continue;
        features.place ^= fine;
        features.area ^= coarse;
      }
    }
    return features;
  }

  private addGauge(id: number): Gauge {
    const slot = this.slots[id] as Slot;
    const role = this.roles.of(slot);
    const step = Math.abs(role.step);
    const isExact = this.isBoard && role.kind !== "clock";
    const fine = isExact ? Math.min(1, step) : Math.max(step, Math.min(this.grain * step, role.span / 8));
    const gauge = {
      ...role,
      origin: Number.isFinite(slot.first) ? (slot.first as number) : 0,
      fine,
      coarse: isExact && role.span <= 16 * step ? fine : 2.5 * Math.max(fine, step),
      isDeed: !slot.shifts,
    };
    this.gauges[id] = gauge;
    return gauge;
  }
}

function hasteOf({ motion, origin, span, step, wraps, coarse }: Gauge, token: number): number {
  if (motion === "speed") return Math.abs(token) / coarse;
  const tilt = Math.abs(token - origin);
  return (TILT_WEIGHT * (wraps ? Math.min(tilt, Math.abs(span + step - tilt)) : tilt)) / coarse;
}

function addFlag(features: Features, gauge: Gauge, id: number, token: number): void {
  const hash = hashOfPair(0, id, token);
  features.flags ^= hash;
  if (!gauge.isDeed) return;
  features.eachFlag.push(hash);
  features.eachSlot.push(hash);
  const isCount = gauge.isOneWay && Number.isFinite(token) && isNumber(token);
  features.deeds += isCount ? Math.ceil(Math.abs((token - gauge.origin) / gauge.step)) : 1;
}

/** It is 0 for the bucket of the first value, which a packed state leaves out. */
function hashOfBucket(id: number, token: number, origin: number, size: number): number {
  if (!isNumber(token)) return hashOfPair(0, id, token);
  const bucket = Math.round((token - origin) / size);
  return bucket === 0 ? 0 : mix(mix(1, id), bucket);
}
