import fc from "fast-check";
import { expect, test } from "vitest";
import { formatTdl, levelSchema, parseTdl } from "./index.js";
import { answers, anyLevel, CLEAN, FIXTURES } from "./testing/samples.js";

const clean = parseTdl(CLEAN).level;
const reformat = (source) => formatTdl(parseTdl(source).level, { source });

test("writing then parsing gives the same level, with or without a source to follow", () => {
  const property = fc.property(
    anyLevel,
    fc.constantFrom(undefined, `Title\n${CLEAN.replaceAll("\n", " # c\n")}`),
    (level, source) => {
      expect(parseTdl(formatTdl(level, { source })).level).toEqual(level);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a canonical file comes back as it was", () => {
  expect(formatTdl(clean)).toBe(CLEAN);
});

test.each(answers(FIXTURES).filter(({ valid }) => valid))(
  "$name keeps its meaning, and a second pass changes nothing",
  ({ bytes }) => {
    const once = reformat(bytes);
    expect(parseTdl(once)).toEqual({ level: clean, diagnostics: [] });
    expect(reformat(once)).toBe(once);
  },
);

test("the order, every comment and single blank lines are kept, and no default is added", () => {
  const source = [
    "",
    "La côte",
    "money = 90 # superseded",
    "",
    "",
    "waves = [(1, .50)]; # gentle",
    "  # then",
    "",
    "  [(2, 1e-7)_];  # fast",
    "# the end of the waves",
    "path=2r",
    "life=03#three  ",
    "MONEY=100",
    "water=1",
    "",
  ].join("\r\n");
  expect(reformat(source).split("\n")).toEqual([
    "# La côte",
    "# superseded",
    "",
    "# gentle",
    "# then",
    "WAVES=[(1,0.5)];[(2,0.0000001)] # fast",
    "# the end of the waves",
    "PATH=2R",
    "LIFE=3 #three",
    "MONEY=100",
    "WATER=1",
    "",
  ]);
});

test("an edited level keeps its file's comments", () => {
  const source = "LIFE=1 # hard\nPADDING=1,1,1,1 # snug\nMONEY=50\nPATH=1R\nWAVES=[(1,1)]\n";
  const level = { ...parseTdl(source).level, life: 9, padding: undefined, plants: 0 };
  expect(formatTdl(level, { source })).toBe("LIFE=9 # hard\n# snug\nMONEY=50\nPATH=1R\nWAVES=[(1,1)]\nPLANTS=0\n");
});

test.each([
  [{ life: 0 }, "level.life"],
  [{ waves: [[]] }, "level.waves.0"],
  [{ waves: [[{ id: 1, delay: Number.POSITIVE_INFINITY }]] }, "level.waves.0.0.delay"],
  [{ path: [{ length: 0, direction: "R" }] }, "at least one step"],
  [{ musicPath: "music/a.wav\nLIFE=1#.wav" }, "level.musicPath"],
])("a level with %j fits no file", (change, cause) => {
  expect(levelSchema.safeParse({ ...clean, ...change }).success).toBe(false);
  expect(() => formatTdl({ ...clean, ...change })).toThrow(cause);
});

test("a new level may leave out what a file may", () => {
  const level = { life: 5, money: 50, path: [{ length: 2, direction: "R" }], waves: [[{ id: 1, delay: 0 }]] };
  expect(formatTdl(level)).toBe("LIFE=5\nMONEY=50\nPATH=2R\nWAVES=[(1,0)]\n");
});

test("the result of parseTdl, and the level of a broken file, are told from a level", () => {
  for (const wrong of [parseTdl(""), parseTdl("").level]) expect(() => formatTdl(wrong)).toThrow("takes a level");
});
