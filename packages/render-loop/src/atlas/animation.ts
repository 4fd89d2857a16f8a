import type { Tag } from "../drawing/atlas.js";

// Eighteen sixtieths of a second may fall just short of 300 ms.
const ROUNDING_MS = 1e-6;

interface Timed {
  /** In milliseconds. */
  readonly duration: number;
}

/** One round of frames, and how many frames are shown before it rests on the last. */
export interface Sequence<Frame> {
  readonly round: readonly Frame[];
  readonly steps?: number;
}

/** As in Aseprite, a ping-pong shows each end once, and each way counts as one repeat. */
export function sequenceOfTag<Frame>(tag: Tag, frames: readonly Frame[]): Sequence<Frame> {
  const { name, from, to, direction = "forward", repeat = 0 } = tag;
  const fault = (what: string): Error => new Error(`the tag "${name}" ${what}`);
  if (!(frames[from] && frames[to] && from <= to))
    throw fault(`goes from frame ${from} to ${to}, and the frames go from 0 to ${frames.length - 1}`);
  if (!/^(forward|reverse|pingpong(_reverse)?)$/.test(direction))
    throw fault(`has the unknown direction "${direction}"`);
  if (!/^\d+$/.test(`${repeat}`)) throw fault(`must repeat a whole number of times; got ${repeat}`);
  const way = frames.slice(from, to + 1);
  if (direction.endsWith("reverse")) way.reverse();
  const bounces = direction.startsWith("pingpong");
  const times = Number(repeat) || undefined;
  return {
    round: bounces ? [...way, ...way.slice(1, -1).reverse()] : way,
    steps: times && (bounces ? 1 + times * (way.length - 1) : times * way.length),
  };
}

/** Gives the function from the seconds since an animation began to the frame that it shows. */
export function animate<Frame extends Timed>({ round, steps }: Sequence<Frame>): (seconds: number) => Frame {
  let total = 0;
  const ends = round.map(({ duration }) => {
    total += duration;
    return total;
  });
  const last = steps ? (steps - 1) % round.length : 0;
  const over = steps ? Math.floor((steps - 1) / round.length) * total + (ends[last] as number) : Infinity;
  return (seconds) => {
    const elapsed = seconds * 1000 + ROUNDING_MS;
    if (elapsed >= over) return round[last] as Frame;
    const within = elapsed % total;
    let index = 0;
    while (within >= (ends[index] as number)) index++;
    return round[index] as Frame;
  };
}
