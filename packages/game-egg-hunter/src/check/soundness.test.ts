import { chance, createRandom, nextInt, pick } from "@gridcade/random";
import { expect, test } from "vitest";
import { DIRECTIONS } from "../rules/commands.js";
import { eggHunter, setupFor } from "../rules/index.js";
import { NUMBERS } from "../rules/numbers.js";
import { fileOf } from "../testing/island.js";
import { checkMap, linkedMaps } from "./index.js";

const NAMES = ["a.ehm", "b.ehm"];
const SIGNS = [..."......~~~~~####wwleEddNNOOOBUH=R"];
/** A player who is faster than the game's, so that a short game tries much. */
const numbers = { ...NUMBERS, ticksPerCell: { foot: 1, boat: 1, train: 1, ufo: 1 } };

function anyMap(random, name, width, height) {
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
function isWon(files, random) {
  const state = eggHunter.init(setupFor(files, { numbers }), nextInt(random, 0, 999));
  for (let tick = 0; tick < 1200 && state.outcome === "playing"; tick++) {
    const action = chance(random, state.question ? 0.8 : 0.1) ? "act" : pick(random, DIRECTIONS);
    eggHunter.step(state, [{ seat: 0, action, pressed: true }], () => {});
  }
  return state.outcome === "won";
}

test("a map that the rules let someone win is never called unwinnable", () => {
  const proofs = new Set();
  let wins = 0;
  for (let seed = 0; seed < 200; seed++) {
    const random = createRandom(seed);
    const [width, height] = [nextInt(random, 4, 8), nextInt(random, 1, 3)];
    const files = NAMES.map((name) => anyMap(random, name, width, height));
    const readMap = (name) => files[NAMES.indexOf(name)].bytes;
    const { map, diagnostics } = checkMap(files[0], { readMap });
    const proof = diagnostics.find(({ unwinnable }) => unwinnable);
    if (proof) proofs.add(proof.code);
    if (!isWon(linkedMaps({ ...files[0], map }, readMap), random)) continue;
    wins++;
    expect(proof, `seed ${seed}`).toBeUndefined();
  }
  // The player is good enough, and the maps varied enough, for a false proof to show.
  expect(wins).toBeGreaterThan(40);
  expect([...proofs]).toEqual(
    expect.arrayContaining(["ducks-never-lay", "no-way-back", "too-few-eggs", "unreachable"]),
  );
});
