import { createRandom, pick } from "@gridcade/random";
import { Heap } from "../heap.js";
import { log2 } from "../log2.js";
import type { Moment, Player } from "../play/player.js";
import { movesToTry, stride } from "../play/stride.js";
import { mix } from "../states/packed.js";
import type { Course } from "./course.js";

export interface Errand {
  readonly from: Moment;
  /** The tick of the course that `from` counts as. */
  readonly reached: number;
  /** It is done on getting as far as this tick of the course, or on a win. */
  readonly goal: number;
  readonly lastTick: number;
  /** What it may spend, in ticks. */
  readonly allowance: number;
  /** How many ticks of play one tick of the course is worth: the more, the sooner it ends, and the longer its way. */
  readonly greed: number;
}

/** Searches for a quick way along a course, and says whether it found one. The player is left at its end. */
export function follow(player: Player, course: Course, errand: Errand): boolean {
  const { reader } = course;
  const [strides, crowdWeight] = reader.isBoard ? [[1], 0.5] : [[3, 6, 10], 12];
  const random = createRandom(errand.lastTick, "follow");
  const until = player.spent + errand.allowance;
  const earliest = new Map<number, number>();
  const crowds = new Map<number, number>();
  const queue = new Heap<readonly [Moment, number]>();
  queue.push([errand.from, errand.reached], 0);
  for (let next = queue.pop(); next && player.spent < until; next = queue.pop()) {
    const [from, before] = next;
    player.returnTo(from);
    const offer = player.offer();
    for (const move of movesToTry(offer, random)) {
      player.returnTo(from, offer);
      stride(player, move, pick(random, strides));
      if (player.tick > errand.lastTick) continue;
      if (player.outcome === "won") return true;
      if (player.outcome) continue;
      const packed = player.pack();
      const features = reader.read(packed, player.tick, 0);
      const reached = course.reachedBy(features, before);
      if (reached >= errand.goal) return true;
      player.spent += 2;
      // With the time, so that it may wait for what moves.
      const moving = reader.isBoard ? features.scenery : features.time;
      const key = mix(mix(features.pose ^ features.fleeting, moving), features.flags);
      if (player.tick >= (earliest.get(key) ?? Number.POSITIVE_INFINITY)) continue;
      earliest.set(key, player.tick);
      // Where it is stuck, states pile up, and so the turn passes to those before and beside them.
      const spot = mix(features.area, reached);
      const crowd = (crowds.get(spot) ?? 0) + 1;
      crowds.set(spot, crowd);
      const priority = player.tick - errand.greed * reached + crowdWeight * log2(crowd) * log2(crowd);
      queue.push([player.mark(packed), reached], priority);
    }
  }
  return false;
}
