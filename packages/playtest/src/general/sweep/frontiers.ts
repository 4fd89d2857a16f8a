import { Heap } from "../heap.js";
import type { Moment } from "../play/player.js";
import { hashOfPair } from "../states/packed.js";
import type { Outline } from "./outlines.js";

/** The states whose moves have not been tried yet, in the order in which they will be. */
export interface Frontier {
  add(moment: Moment, progress: number): void;
  next(): Moment | undefined;
}

/** The earliest first, so that a win is a shortest one. */
export function breadthFirst(): Frontier {
  let now: Moment[] = [];
  let later: Moment[] = [];
  return {
    add: (moment) => void later.push(moment),
    next() {
      if (now.length === 0) [now, later] = [later.reverse(), []];
      return now.pop();
    },
  };
}

const COUNTERS = 1 << 18;

/** In turn, the state with the rarest values and, given a hint, the one with most progress. */
export function bestFirst(outlineOf: Outline, hasHint: boolean): Frontier {
  const counts = new Int32Array(COUNTERS);
  type Open = { moment: Moment | undefined };
  const byRarity = new Heap<Open>();
  const byProgress = new Heap<Open>();
  let turn = 0;
  return {
    add(moment, progress) {
      const outline = outlineOf(moment.packed);
      const open = { moment };
      let novelty = 0;
      let before = 0;
      for (let at = 0; at < outline.length; at += 2) {
        const value = hashOfPair(0, outline[at] as number, outline[at + 1] as number);
        novelty += 1 / ++(counts[value & (COUNTERS - 1)] as number);
        // With its neighbour too, as an x with its y.
        novelty += 1 / ++(counts[(value ^ (before >>> 3)) & (COUNTERS - 1)] as number);
        before = value;
      }
      byRarity.push(open, -novelty);
      if (hasHint) byProgress.push(open, moment.tick * 1e-9 - progress);
    },
    next() {
      const queue = hasHint && turn++ % 4 > 0 ? byProgress : byRarity;
      for (let open = queue.pop(); open; open = queue.pop()) {
        const { moment } = open;
        open.moment = undefined;
        if (moment) return moment;
      }
      return undefined;
    },
  };
}
