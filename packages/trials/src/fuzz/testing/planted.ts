import { nextInt } from "@gridcade/random";
import type { Target } from "../target.js";

const kept: Uint8Array[] = [];

/** A reader with a fault of each kind, among inputs that it reads well. */
export const target: Target<string> = {
  runs: 12,
  generate: (random, index) => `${index}:${nextInt(random, 0, 1e9)}`,
  check(input) {
    const index = Number.parseInt(input, 10);
    if (index === 1 || index === 2) throw new Error(`planted in ${input}`);
    while (index === 4);
    while (index === 6) kept.push(new Uint8Array(2 ** 20).fill(1));
    if (index === 8) process.kill(process.pid, "SIGKILL");
    return "read";
  },
};
