import { chance } from "@gridcade/random";
import { mutateJsonFile, wordsOf } from "../mutate/index.js";
import type { Target } from "../target.js";
import { LEVEL, OWN_FILE, PROJECT } from "./ldtk.sample.js";
import { checkReading, type Files } from "./tile-map.checks.js";

const words = [...wordsOf([PROJECT, LEVEL]), "worlds", "LinearVertical", "parallaxFactorX", "__proto__", "C:\\a.png"];

/** An LDtk project and its level's file, read into the model of `@gridcade/tilemap`. */
export const target: Target<Files> = {
  runs: 20_000,

  generate(random) {
    const victim = chance(random, 0.75) ? PROJECT : LEVEL;
    const bytesOf = (value: unknown): Uint8Array =>
      value === victim ? mutateJsonFile(random, value, words) : Buffer.from(JSON.stringify(value));
    return new Map([
      ["world.ldtk", bytesOf(PROJECT)],
      [OWN_FILE, bytesOf(LEVEL)],
    ]);
  },

  check: checkReading,
};
