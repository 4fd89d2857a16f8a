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
    const repeats = parseTdl(bytes).diagnostics.filter(({ code }) => code === "repeated-field");
    expect(parseTdl(once).level).toEqual(clean);
    expect(parseTdl(once).diagnostics.map(({ code }) => code)).toEqual(repeats.map(({ code }) => code));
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
    "MONEY=90 # superseded",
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

test("a field that a later one overrides keeps its place and its own value, also in an edited level", () => {
  const source = "waves=[(1, .5)]; # a\n [(2,1)]\nMUSIC_PATH='music\\a #1.wav'\npath=0r2d\nWATER=0\nPADDING=1, 2,3,4\n";
  const whole = `${source}${CLEAN}`;
  const earlier = '# a\nWAVES=[(1,0.5)];[(2,1)]\nMUSIC_PATH="music/a #1.wav"\nPATH=0R2D\nWATER=0\nPADDING=1,2,3,4\n';
  expect(reformat(whole)).toBe(earlier + CLEAN);
  const level = { ...clean, waves: [[{ id: 3, delay: 1 }]], padding: undefined };
  const edited = formatTdl(level, { source: whole });
  expect(edited).toContain(earlier.replace("PADDING", "# PADDING"));
  expect(parseTdl(edited).level).toEqual(level);
});

test.each([
  ["0.12345678901234567890123", "0.12345678901234567890123"],
  ["+09007199254740993.50", "9007199254740993.5"],
  ["1.00000000000000000001e2", "100.000000000000000001"],
  ["12e-4", "0.0012"],
  ["0e999999999", "0"],
  ["1e-999999999", "1e-999999999"],
])("the delay %s keeps its digits, as %s", (typed, written) => {
  const level = (delay) => `LIFE=1\nMONEY=50\nPATH=1R\nWAVES=[(1,${delay})]\nWAVES=[(1,1)];[(2,${delay})]\n`;
  expect(reformat(level(typed))).toBe(level(written));
});

test("a comment or a title keeps a no-break space at its end, which may be half of a misread letter", () => {
  expect(reformat(`VoilÃ\u00a0 \n# voilÃ\u00a0\t\n${CLEAN}`)).toBe(`# VoilÃ\u00a0\n# voilÃ\u00a0\n${CLEAN}`);
});

test.each([
  [`${CLEAN}AUTHOR=Ada\n`, "line 9: there is no field called AUTHOR"],
  [`LIFE=3 or 4\n${CLEAN}`, "line 1: expected"],
  [Buffer.from(`# \xeb\xe5\xf1\n${CLEAN}`, "latin1"), "not valid UTF-8 or UTF-16"],
])("a source that could not be kept whole is refused: %#", (source, cause) => {
  expect(() => formatTdl(clean, { source })).toThrow(cause);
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
