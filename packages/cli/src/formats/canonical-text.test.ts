import { checkLevel } from "@gridcade/game-tower-defense/check";
import { decodeTdl, parseTdl } from "@gridcade/tdl-parser";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyTypedLevel } from "../testing/typed-levels.js";
import { canonicalText } from "./canonical-text.js";

const keysOf = (text) => text.match(/^[A-Z_]+(?==)/gm);

test("however a level is typed, its meaning, order and comments are kept, and a second pass changes nothing", () => {
  const property = fc.property(anyTypedLevel, ({ level, bytes, fields, notes }) => {
    expect(parseTdl(bytes).level).toEqual(level);
    const once = canonicalText(bytes);
    expect(parseTdl(once).level).toEqual(level);
    expect(canonicalText(once)).toBe(once);
    expect(keysOf(once)).toEqual(fields);
    for (const note of notes) expect(once).toContain(note);
    expect(once).not.toMatch(/\r|\n\n\n|^\n|[ \t]\n/);
  });
  fc.assert(property, { seed: 7, numRuns: 600 });
});

test("the portable form keeps the meaning, is stable, and is one that the original reads", () => {
  const property = fc.property(anyTypedLevel, ({ level, bytes }) => {
    const once = canonicalText(bytes, true);
    expect(parseTdl(once).level).toEqual(level);
    expect([canonicalText(once, true), canonicalText(once)]).toEqual([once, once]);
    const errors = checkLevel(once, { portable: true }).diagnostics.filter(({ severity }) => severity === "error");
    // Only a new name can mend a music file's name that needs its quotes.
    expect(errors.map(({ code }) => code)).toEqual(once.includes('"') ? ["portable-quotes"] : []);
  });
  fc.assert(property, { seed: 8, numRuns: 400 });
});

test("after any slip of the hand, a level is either refused or keeps its meaning", () => {
  const slip = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom("", ..."#\n\r ;_\"'\\\u2028\u0085\ufeff1R.", " #", "\n#"));
  const property = fc.property(anyTypedLevel, slip, ({ bytes }, [at, cut, typed]) => {
    const clean = decodeTdl(bytes);
    const text = clean.slice(0, at % clean.length) + typed + clean.slice((at % clean.length) + cut);
    const { level } = parseTdl(text);
    const once = canonicalText(text);
    if (!level) return void expect(once).toContainEqual(expect.objectContaining({ severity: "error" }));
    expect(parseTdl(once).level).toEqual(level);
    expect(canonicalText(once)).toBe(once);
  });
  fc.assert(property, { seed: 9, numRuns: 1500 });
});

test("a level that would outgrow the limit is refused", () => {
  const source = `LIFE=1\nMONEY=50\nPATH=1R\nWAVES=[${"(1,1e300)_".repeat(30_000)}]`;
  expect(canonicalText(source)).toMatchObject([{ code: "file-too-large" }]);
});
