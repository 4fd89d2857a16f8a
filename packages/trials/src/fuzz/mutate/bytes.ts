import { chance, nextInt, pick, type Random } from "@gridcade/random";
import { mutateNumber } from "./numbers.js";
import { inRounds } from "./rounds.js";

/** A damaged copy. `donors` are other files, of which pieces are spliced in. */
export function mutateBytes(random: Random, bytes: Uint8Array, donors: readonly Uint8Array[] = []): Uint8Array {
  return inRounds(random, bytes, (from) => changeOnce(random, from, donors));
}

function changeOnce(random: Random, bytes: Uint8Array, donors: readonly Uint8Array[]): Uint8Array {
  // Headers and directories sit at the two ends.
  const near = nextInt(random, 0, Math.min(bytes.length, 128));
  const at = chance(random, 0.6) ? nextInt(random, 0, bytes.length) : pick(random, [near, bytes.length - near]);
  const length = nextInt(random, 1, pick(random, [4, 32, 512]));
  const splice = (cut: number, put: ArrayLike<number>): Uint8Array => {
    const tail = bytes.subarray(at + cut);
    const joined = new Uint8Array(at + put.length + tail.length);
    joined.set(bytes.subarray(0, at));
    joined.set(put, at);
    joined.set(tail, at + put.length);
    return joined;
  };
  const noise = (): number[] => Array.from({ length }, () => nextInt(random, 0, 255));
  const borrowed = (): Uint8Array => {
    const donor = pick(random, [bytes, ...donors]);
    const start = nextInt(random, 0, donor.length);
    return donor.subarray(start, start + length);
  };
  const integer = (): Uint8Array => {
    const value = mutateNumber(random, bytes[at] ?? 0);
    const little = Uint8Array.of(value, value >> 8, value >> 16, value >> 24).slice(0, pick(random, [1, 2, 4]));
    return chance(random, 0.5) ? little : little.reverse();
  };
  const overwrite = (put: ArrayLike<number>): Uint8Array => splice(put.length, put);
  return pick(random, [
    () => overwrite([(bytes[at] ?? 0) ^ (1 << nextInt(random, 0, 7))]),
    () => overwrite([nextInt(random, 0, 255)]),
    () => overwrite(integer()),
    () => overwrite(integer()),
    () => overwrite(noise()),
    () => overwrite(borrowed()),
    () => overwrite(new Uint8Array(length).fill(pick(random, [0, 255]))),
    () => splice(0, chance(random, 0.5) ? noise() : borrowed()),
    () => splice(chance(random, 0.7) ? length : bytes.length, []),
  ])();
}
