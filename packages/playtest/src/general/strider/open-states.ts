import { Heap } from "../heap.js";
import { log2 } from "../log2.js";
import type { Moment } from "../play/player.js";
import type { Features } from "../roles/features.js";
import { mix } from "../states/packed.js";
import type { Gait } from "./gaits.js";

/** A state that has not been walked on from. It may stand in several queues, and is taken once. */
export interface Open {
  moment: Moment | undefined;
  readonly progress: number;
}

/** In ticks: what a deed, a step of `progress`, or half as many states kept in its area is worth to a state. */
const WEIGHT = { deed: 60, progress: 100, crowd: 100 } as const;
const MOST_FLAGS = 12;

/** The queues, by how new a state must be to stand in them: each of the first five takes all that the one before does. */
const [NEW_AREA, NEW_PLACE, NEW_BODY, NEW_POSE, NEW_DETAIL, NEW_TIME, MOST_PROGRESS] = [0, 1, 2, 3, 4, 5, 6];

/**
 * The states to go on from, by novelty (Lipovetzky and Geffner, "Best-First Width Search", AAAI 2017): one is kept if
 * it is the first of its kind, or much the cheapest. The queues take turns.
 */
export class OpenStates {
  /** How many kinds have been looked up. */
  lookups = 0;
  private readonly gait: Gait;
  private readonly hasProgress: boolean;
  private readonly queues = Array.from({ length: MOST_PROGRESS + 1 }, () => new Heap<Open>());
  private readonly turns: readonly number[];
  /** The least cost of each kind of state. */
  private readonly cheapest = new Map<number, number>();
  private readonly crowds = new Map<number, number>();
  private turn = 0;

  constructor(gait: Gait, hasProgress: boolean) {
    this.gait = gait;
    this.hasProgress = hasProgress;
    this.turns = [...this.queues.keys(), MOST_PROGRESS, MOST_PROGRESS];
  }

  get kinds(): number {
    return this.cheapest.size;
  }

  /** Says whether it is kept. If so, `open` must be given its moment. */
  offer(open: Open, features: Features): boolean {
    const { area, place, body, pose, fleeting, scenery, flags, eachFlag, deeds, progress, time, cost } = features;
    const done = mix(deeds, progress);
    let novelty = Number.POSITIVE_INFINITY;
    if (this.isNew(NEW_DETAIL, mix(pose ^ fleeting ^ scenery, flags), cost)) novelty = NEW_DETAIL;
    if (this.isNew(NEW_POSE, mix(pose, done), cost)) novelty = NEW_POSE;
    if (this.isNew(NEW_BODY, mix(body, done), cost)) novelty = NEW_BODY;
    if (this.isNew(NEW_PLACE, mix(place, done), cost)) novelty = NEW_PLACE;
    // Each thing done makes the whole level new, but twenty coins do not make a million levels.
    if (novelty <= NEW_DETAIL)
      for (let at = Math.max(0, eachFlag.length - MOST_FLAGS); at <= eachFlag.length; at++)
        if (this.isNew(NEW_AREA, area ^ (eachFlag[at] ?? 0), cost)) novelty = NEW_AREA;
    const isNewTime = this.isNew(NEW_TIME, mix(pose ^ fleeting, time), 0);
    if (novelty > NEW_DETAIL && !isNewTime) return false;

    const { costWeight, hasteWeight } = this.gait;
    const priority =
      costWeight * cost + hasteWeight * features.haste - WEIGHT.deed * deeds + this.crowding(mix(area, done));
    for (let queue = novelty; queue <= NEW_DETAIL; queue++) this.queues[queue]?.push(open, priority);
    // Staying alive, for games that come to the player.
    if (isNewTime)
      this.queues[NEW_TIME]?.push(open, this.crowding(mix(NEW_TIME, time)) - WEIGHT.deed * (deeds + time / 4));
    if (this.hasProgress) this.queues[MOST_PROGRESS]?.push(open, priority - WEIGHT.progress * progress);
    return true;
  }

  take(): (Open & { moment: Moment }) | undefined {
    for (let tried = 0; tried < this.turns.length; tried++) {
      const queue = this.queues[this.turns[this.turn++ % this.turns.length] as number] as Heap<Open>;
      for (let open = queue.pop(); open; open = queue.pop()) {
        const { moment, progress } = open;
        open.moment = undefined;
        if (moment) return { moment, progress };
      }
    }
    return undefined;
  }

  private isNew(queue: number, kind: number, cost: number): boolean {
    this.lookups++;
    const key = mix(queue, kind) >> 1;
    const least = this.cheapest.get(key);
    if (least !== undefined && cost >= least - 20 - Math.abs(least) / 10) return false;
    this.cheapest.set(key, Math.round(cost));
    return true;
  }

  private crowding(key: number): number {
    const crowd = (this.crowds.get(key >> 1) ?? 0) + 1;
    this.crowds.set(key >> 1, crowd);
    return WEIGHT.crowd * log2(crowd);
  }
}
