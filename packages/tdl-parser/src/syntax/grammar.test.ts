import fc from "fast-check";
import { expect, test } from "vitest";
import { parseTdl } from "../index.js";
import { outlineTdl } from "../internal.js";
import { CLEAN, withLine } from "../testing/samples.js";
import { TdlGrammar } from "./grammar.js";
import { createLexer } from "./token-stream.js";

const errors = (source) => parseTdl(source).diagnostics.filter(({ severity }) => severity === "error");
const codes = (source) => errors(source).map(({ code }) => code);

test("the tokens and the grammar pass chevrotain's validations", () => {
  expect(() => [createLexer({ validate: true }), new TdlGrammar({ validate: true })]).not.toThrow();
});

test("a delay in a run of monsters is the number that JavaScript reads", () => {
  const delay = fc.stringMatching(/^ ?(\d{1,9}(\.\d{0,12})?|\.\d{1,18})(e-?\d)? ?$/);
  const property = fc.property(fc.array(delay, { minLength: 1 }), (delays) => {
    const { level } = parseTdl(withLine("WAVES", `WAVES=[${delays.map((text) => `(1,${text})`).join("_")}]`));
    expect(level.waves[0].map((spawn) => spawn.delay)).toEqual(delays.map(Number));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a batch of tokens may end anywhere", () => {
  const { level } = parseTdl(CLEAN);
  for (let comments = 2000; comments < 2050; comments++) {
    const text = `${"#\n".repeat(comments)}${CLEAN}# end`;
    expect(parseTdl(text)).toEqual({ level, diagnostics: [] });
    expect(outlineTdl(text).comments.at(-1)).toEqual({ start: text.length - 5, end: text.length });
  }
});

test("faults far apart in one long line are all found", () => {
  const steps = "1R".repeat(20_000);
  expect(codes(`PATH=${steps},${steps},${steps}\n${CLEAN}LIFE=0`)).toEqual(["syntax", "syntax", "out-of-range"]);
});

test("reading stops, and says so, after 10,000 tokens that make no sense", () => {
  const junk = (count) => `PATH=1R${",".repeat(count)}\n${CLEAN}LIFE=0`;
  expect(codes(junk(9990))).toEqual(["syntax", "out-of-range"]);
  expect(errors(junk(10_010))).toMatchObject([{ line: 1, column: 8, message: expect.stringContaining("not read") }]);
});

test("reading stops after 5,000 errors", () => {
  const last = (commas) => parseTdl(withLine("PATH", `PATH=${"1R,".repeat(commas)}`)).diagnostics.at(-1).message;
  expect([last(5000), last(5001)]).toEqual([expect.stringMatching(/^4900 more/), expect.stringMatching(/^at least/)]);
});

test("a piece may end anywhere in a field", () => {
  const waves = "WAVES=[(+1,1)_(2,x)_(3,1)];[(+4,1);[(5,1)]\n";
  const tail = `${waves}PATH=1R,2D\nPADDING=1,2,3\nLIFE=1,500\nMONEY=1 000\n`;
  const placed = (source) => errors(source).map(({ code, column, message }) => [code, column, message]);
  const alone = placed(tail);
  expect(alone).toHaveLength(6);
  // With the tokens before the tail, the end of the first piece moves through it.
  for (let segments = 9965; segments <= 10_000; segments++)
    expect(placed(`PATH=${"1R".repeat(segments)}\n${tail}`)).toEqual(alone);
});

test("a piece has room for all that may be skipped at its end", () => {
  const junk = "! ".repeat(9990);
  const source = `${CLEAN}WAVES=[${"(+1,1)_".repeat(3320)}(${junk}_${junk}]${junk}\nLIFE=0`;
  expect(codes(source)).toEqual(["syntax", "syntax", "syntax", "out-of-range"]);
});

test("a music path of spaces that the format does not know is one fault", () => {
  expect(codes(withLine("MUSIC_PATH", `MUSIC_PATH=${"\u2028".repeat(500_000)}`))).toEqual(["syntax"]);
});

test("numbers that are not kept are still counted", () => {
  expect(errors(withLine("PADDING", `PADDING=${"1,".repeat(99)}1`))[0].message).toBe(
    "PADDING takes 4 numbers, not 100",
  );
});

test.each([
  ["fields", 100_000, (count) => `${"LIFE=1\n".repeat(count - 3)}MONEY=50\nPATH=1R\nWAVES=[(1,1)]`, "too-many-fields"],
  ["title lines", 20, (count) => `${"The coast\n".repeat(count)}${CLEAN}`, "stray-text"],
  ["segments", 1_000_000, (count) => withLine("PATH", `PATH=0R${"1R".repeat(count - 1)}`), "path-too-long"],
  [
    "characters in its music path",
    4096,
    (length) => withLine("MUSIC_PATH", `MUSIC_PATH=music/${"a".repeat(length - 10)}.wav`),
    "music-bad-name",
  ],
])("a level may have so many %s: %i", (_, most, make, code) => {
  expect(codes(make(most))).toEqual([]);
  expect(codes(make(most + 1))).toEqual([code]);
});
