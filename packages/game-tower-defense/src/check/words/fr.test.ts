import { expect, test } from "vitest";
import { LEVEL_CODES } from "../../../../cli/src/codes/level-codes.js";
import { checkLevel } from "../index.js";
import { fr } from "./fr.js";

test("French has a gist for every code that a player can meet, and for no other", () => {
  const codes = Object.keys(LEVEL_CODES).filter((code) => LEVEL_CODES[code].kind !== "portable");
  expect(Object.keys(fr.gists).sort()).toEqual([...codes, "file-too-large", "out-of-range"].sort());
});

test("a file with too many fields is explained in French", () => {
  const gists = checkLevel("LIFE=1\n".repeat(100_001)).diagnostics.map(({ code }) => fr.gists[code]);
  expect(gists).toContain("Il y a trop de champs.");
});
