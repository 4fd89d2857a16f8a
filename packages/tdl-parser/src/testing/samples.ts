import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { corpusFolder, fixtureFolder } from "../../../../scripts/testing/samples.js";

export { answers } from "../../../../scripts/testing/samples.js";
export const FIXTURES = fixtureFolder("tdl");
export const CORPUS = corpusFolder("tdl");

export const CLEAN = readFileSync(join(FIXTURES, "clean.tdl"), "utf8");

/** The clean level, with the line of one field replaced. */
export function withLine(field, line) {
  return CLEAN.replace(new RegExp(`^${field}=.*$`, "m"), () => line);
}

const side = fc.integer({ min: 0, max: 999_999 });
export const anyLevel = fc.record(
  {
    life: fc.integer({ min: 1, max: 9999 }),
    money: fc.integer({ min: 50, max: 999_999 }),
    path: fc
      .array(fc.record({ length: fc.nat(30), direction: fc.constantFrom(..."UDLR") }), { minLength: 1 })
      .filter((path) => path.some(({ length }) => length > 0)),
    waves: fc.array(
      fc.array(
        fc.record({
          id: fc.integer({ min: -2, max: 14 }),
          delay: fc.oneof(
            fc.nat(50).map((tenths) => tenths / 10),
            fc.double({ min: 0, noNaN: true, noDefaultInfinity: true }),
          ),
        }),
        { minLength: 1, maxLength: 4 },
      ),
      { minLength: 1, maxLength: 4 },
    ),
    musicPath: fc.stringMatching(/^music\/([a-z]{1,4}\/)?[a-zé#'][a-z #'.;_=é]{0,8}(\.wav#)?\.(wav|WAV)$/),
    padding: fc.record({ top: side, bottom: side, left: side, right: side }),
    water: fc.boolean(),
    plants: fc.constantFrom(0, 1, 2),
  },
  { requiredKeys: ["life", "money", "path", "waves", "musicPath", "water", "plants"], noNullPrototype: true },
);
