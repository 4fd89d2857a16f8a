import type { Moment } from "../play/player.js";
import type { Features } from "../roles/features.js";
import { mix } from "../states/packed.js";
import type { Gait } from "./gaits.js";
import { Regions } from "./regions.js";

/** A state that has not been walked on from. It may stand in several queues, and is taken once. */
export interface Open {
  moment: Moment | undefined;
  readonly progress: number;
}

const MOST_FLAGS = 12;
/** In ticks. */
const WAIT = 20;

/** The ways in which a state can be new, from the most telling. */
const [NEW_PLACE, NEW_BODY, NEW_POSE, NEW_DETAIL, NEW_TIME, KNOWN] = [0, 1, 2, 3, 4, 5];

const isOpen = ({ moment }: Open): boolean => moment !== undefined;

/**
 * The states to go on from, by novelty (Lipovetzky and Geffner, "Best-First Width Search", AAAI 2017): one is kept if
 * it is the first of its kind, or much the cheapest.
 */
export class OpenStates {
  /** How many kinds have been looked up. */
  lookups = 0;
  private readonly gait: Gait;
  private readonly hasProgress: boolean;
  private readonly byDeeds = new Regions<Open>();
  private readonly byFlag = new Regions<Open>();
  private readonly byTime = new Regions<Open>();
  private readonly byProgress = new Regions<Open>();
  private readonly turns: readonly Regions<Open>[];
  /** The least cost of each kind of state. */
  private readonly cheapest = new Map<number, number>();
  private turn = 0;

  constructor(gait: Gait, hasProgress: boolean) {
    const { byDeeds, byFlag, byTime, byProgress } = this;
    this.gait = gait;
    this.hasProgress = hasProgress;
    this.turns = [byDeeds, byFlag, byProgress, byDeeds, byTime, byProgress, byDeeds, byFlag, byProgress];
  }

  get kinds(): number {
    return this.cheapest.size;
  }

  get regions(): number {
    return this.byDeeds.size + this.byFlag.size + this.byTime.size + this.byProgress.size;
  }

  /** Says whether it is kept. If so, `open` must be given its moment. */
  offer(open: Open, features: Features): boolean {
    const { area, deeds, progress, time, tick, used, haste } = features;
    const { noveltyWeight, hasteWeight, meterWeight, waits } = this.gait;
    const cost = tick + meterWeight * used;
    let novelty = this.noveltyOf(features, cost);
    if (waits && novelty > NEW_BODY && this.isNew(KNOWN, mix(mix(area, deeds), Math.floor(tick / WAIT)), 0))
      novelty = NEW_BODY;
    if (novelty === KNOWN) return false;
    const priority = cost + hasteWeight * haste + noveltyWeight * novelty;
    // Staying alive, for games that come to the player.
    this.byTime.add(mix(time, deeds), deeds / 2 + time / 4, open, priority);
    if (this.hasProgress) this.byProgress.add(mix(area, progress), progress, open, priority);
    this.byDeeds.add(mix(area, deeds), deeds / 2, open, priority);
    this.byFlag.add(this.freshestRegionOf(features), 0, open, priority);
    return true;
  }

  take(): (Open & { moment: Moment }) | undefined {
    for (let tried = 0; tried < this.turns.length; tried++) {
      const open = this.turns[this.turn++ % this.turns.length]?.take(isOpen);
      if (!open) continue;
      const taken = { moment: open.moment as Moment, progress: open.progress };
      open.moment = undefined;
      return taken;
    }
    return undefined;
  }

  private noveltyOf(
    { place, body, pose, fleeting, scenery, flags, deeds, progress, time }: Features,
    cost: number,
  ): number {
    const done = mix(deeds, progress);
    let novelty = this.isNew(NEW_TIME, mix(pose ^ fleeting, time), 0) ? NEW_TIME : KNOWN;
    if (this.isNew(NEW_DETAIL, mix(pose ^ fleeting ^ scenery, flags), cost)) novelty = NEW_DETAIL;
    else return novelty;
    if (this.isNew(NEW_POSE, mix(pose, done), cost)) novelty = NEW_POSE;
    if (this.isNew(NEW_BODY, mix(body, done), cost)) novelty = NEW_BODY;
    return this.isNew(NEW_PLACE, mix(place, done), cost) ? NEW_PLACE : novelty;
  }

  private isNew(novelty: number, kind: number, cost: number): boolean {
    this.lookups++;
    const key = mix(novelty, kind) >> 1;
    const least = this.cheapest.get(key);
    if (least !== undefined && cost >= least - 20 - Math.abs(least) / 10) return false;
    this.cheapest.set(key, Math.round(cost));
    return true;
  }

  /** Each thing done makes the whole level new, but twenty coins do not make a million levels. */
  private freshestRegionOf({ area, eachFlag }: Features): number {
    let [freshest, fewest] = [area, this.byFlag.turnsOf(area)];
    for (const flag of eachFlag.slice(-MOST_FLAGS)) {
      this.lookups++;
      const turns = this.byFlag.turnsOf(area ^ flag);
      if (turns < fewest) [freshest, fewest] = [area ^ flag, turns];
    }
    return freshest;
  }
}
