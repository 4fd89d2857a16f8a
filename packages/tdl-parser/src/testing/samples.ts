import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import fc from "fast-check";

const ROOT = resolve(import.meta.dirname, "../../../..");
export const FIXTURES = join(ROOT, "fixtures/tdl");
export const CORPUS = join(process.env.GRIDCADE_CORPUS ?? join(ROOT, "../shared/corpus"), "tdl");

/** Each file of a folder with its expected answer; none where the folder is absent. */
export function answers(folder) {
  if (!existsSync(folder)) return [];
  const expected = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
  return Object.entries(expected).map(([name, answer]) => ({
    name,
    bytes: readFileSync(join(folder, name)),
    ...answer,
  }));
}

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
