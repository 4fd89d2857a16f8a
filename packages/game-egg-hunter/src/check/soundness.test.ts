import { createRandom, nextInt } from "@gridcade/random";
import { expect, test } from "vitest";
import { anyMap, isWonAtRandom, NAMES } from "../testing/random-maps.js";
import { checkMap, linkedMaps } from "./index.js";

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
    if (!isWonAtRandom(linkedMaps({ ...files[0], map }, readMap), random)) continue;
    wins++;
    expect(proof, `seed ${seed}`).toBeUndefined();
  }
  // The player is good enough, and the maps varied enough, for a false proof to show.
  expect(wins).toBeGreaterThan(40);
  expect([...proofs]).toEqual(
    expect.arrayContaining(["ducks-never-lay", "no-way-back", "too-few-eggs", "unreachable"]),
  );
});
