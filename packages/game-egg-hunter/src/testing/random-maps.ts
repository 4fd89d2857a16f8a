import { chance, nextInt, pick, type Random } from "@gridcade/random";
import { DIRECTIONS } from "../rules/commands.js";
import { eggHunter, type MapFile, NUMBERS, setupFor } from "../rules/index.js";
import { fileOf } from "./drawn-maps.js";

export const NAMES = ["a.ehm", "b.ehm"];
const SIGNS = [..."......~~~~~####wwleEddNNOOOBUH=R"];
/** A player who is faster than the game's, so that a short game tries much. */
const numbers = { ...NUMBERS, ticksPerCell: { foot: 1, boat: 1, train: 1, ufo: 1 } };

export function anyMap(random: Random, name: string, width: number, height: number): MapFile {
  const signs = Array.from({ length: width * height }, () => pick(random, SIGNS));
  signs[nextInt(random, 0, signs.length - 1)] = "@";
  const anyCell = () => ({ x: nextInt(random, 0, width - 1), y: nextInt(random, 0, height - 1) });
  const passages = signs.flatMap((sign, cell) =>
    sign === "O"
      ? { x: cell % width, y: Math.floor(cell / width), to: { map: pick(random, NAMES), ...anyCell() } }
      : [],
  );
  const timings = {
    hatch: 0.02,
    duckStep: pick(random, [0.05, 0.05, 0.2, 0.25]),
    duckShortestLife: pick(random, [0.2, 5]),
    duckLongestLife: pick(random, [0.2, 5]),
    layChance: pick(random, [0, 1]),
    layChanceWhenScarce: pick(random, [0, 1, 1]),
  };
  const rows = signs.join("").replace(new RegExp(`.{${width}}`, "g"), "$& ");
  return fileOf(rows, { passages, timings, quotas: [nextInt(random, 1, 4)] }, name);
}

/** By the real rules, with keys pressed at random. */
export function isWonAtRandom(files: readonly MapFile[], random: Random): boolean {
  const state = eggHunter.init(setupFor(files, { numbers }), nextInt(random, 0, 999), eggHunter.rulesVersion);
  for (let tick = 0; tick < 1200 && state.outcome === "playing"; tick++) {
    const action = chance(random, state.question ? 0.8 : 0.1) ? "act" : pick(random, DIRECTIONS);
    eggHunter.step(state, [{ seat: 0, action, pressed: true }], () => {});
  }
  return state.outcome === "won";
}
