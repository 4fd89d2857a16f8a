import type { Level } from "@gridcade/tdl-parser";
import { NUMBERS, type Numbers } from "./numbers.js";

export interface Setup {
  readonly level: Level;
  readonly numbers: Numbers;
}

export function setupFor(level: Level): Setup {
  return { level, numbers: NUMBERS };
}
