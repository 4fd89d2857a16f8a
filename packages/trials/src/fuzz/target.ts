import { readdirSync, readFileSync } from "node:fs";
import { createRandom, type Random } from "@gridcade/random";

/** A reader under trial. A file in targets/ exports one as `target`. */
export interface Target<Input = unknown> {
  /** How many inputs a full run makes. */
  readonly runs: number;
  /** Makes an input from `random` and `index` alone, so that it can be made again without those before it. */
  generate(random: Random, index: number): Input | Promise<Input>;
  /**
   * Hands the input to the reader, and throws if anything is amiss. It returns a word for what happened, such as
   * "read" or a diagnostic's code: their tally shows whether the inputs get past the first check.
   */
  check(input: Input): string | Promise<string>;
}

const FOLDER = new URL("targets/", import.meta.url);
const ROOT = new URL("../../../../", import.meta.url);

/** Each target's module by its name. A name with a second dot, or a folder, is a target's own aid. */
export function findTargets(): Map<string, string> {
  const files = readdirSync(FOLDER).filter((file) => /^[\w-]+\.ts$/.test(file));
  return new Map(files.sort().map((file) => [file.slice(0, -3), new URL(file, FOLDER).href]));
}

export function inputAt<Input>(target: Target<Input>, seed: string, index: number): Input | Promise<Input> {
  return target.generate(createRandom(seed, `input ${index}`), index);
}

/** The files of a folder of the repo, such as "fixtures/tdl", by name and in a fixed order. */
export function filesIn(folder: string, pattern = /./): Map<string, Uint8Array> {
  const url = new URL(`${folder}/`, ROOT);
  const names = readdirSync(url, { withFileTypes: true })
    .filter((entry) => entry.isFile() && pattern.test(entry.name))
    .map(({ name }) => name);
  return new Map(names.sort().map((name) => [name, new Uint8Array(readFileSync(new URL(name, url)))]));
}
