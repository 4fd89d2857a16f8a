import { expect, test } from "vitest";
import { arena, sourceOf } from "../testing/arena.js";
import { checkLevel, findMusic } from "./index.js";

/** Each warning's code, with the text that it underlines. */
function warnings(fields, lookUps) {
  const source = sourceOf(fields);
  const { level, diagnostics } = checkLevel(source, lookUps);
  expect(level).toBeDefined();
  return diagnostics.map(({ code, line, column, endColumn }) => [
    code,
    source.split("\n")[line - 1].slice(column - 1, endColumn - 1),
  ]);
}

test("a sound level has no warning, however large its board", () => {
  expect(warnings({ PADDING: "999999,999999,999999,999999" })).toEqual([]);
});

test("a monster that the game does not know", () => {
  expect(warnings({ WAVES: "[(1,1)_(11,2)];[(10,1)_(0, 3)]" })).toEqual([
    ["unknown-monster", "(11,2)"],
    ["unknown-monster", "(0, 3)"],
  ]);
});

test("a path that crosses itself, closes on its start, or doubles back", () => {
  expect(warnings({ PATH: "4R2D2L5U" })).toEqual([["path-crosses", "5U"]]);
  expect(warnings({ PATH: "2R2D2L2U" })).toEqual([["path-crosses", "2U"]]);
  expect(warnings({ PATH: "4R3L" })).toEqual([["path-doubles-back", "3L"]]);
});

test("a board with no tile to build on", () => {
  expect(warnings({ PATH: "3R1D3L", PADDING: "0,0,0,0", WATER: 1 })).toEqual([["no-room-to-build", "0,0,0,0"]]);
  expect(warnings({ PATH: "3R1D2L", PADDING: "0,0,0,0" })).toEqual([]);
});

test("music that is not there, unless it is the game's own default", () => {
  const hasMusic = (path) => path === "music/here.wav";
  expect(warnings({ MUSIC_PATH: "music\\gone.wav" }, { hasMusic })).toEqual([["music-missing", "music\\gone.wav"]]);
  expect(warnings({ MUSIC_PATH: "music\\here.wav" }, { hasMusic })).toEqual([]);
  expect(warnings({}, { hasMusic })).toEqual([]);
});

test("music is found whatever its letter case or its encoding of accents, the exact name first", () => {
  expect(findMusic("music/Été.WAV", ["music/e\u0301te\u0301.wav"])).toBe("music/e\u0301te\u0301.wav");
  expect(findMusic("music/a.wav", ["music/A.wav", "music/a.wav"])).toBe("music/a.wav");
  expect(findMusic("music/a.wav", ["music/b.wav"])).toBeUndefined();
});

const verdicts = (fields, options) =>
  checkLevel(sourceOf(fields), options)
    .diagnostics.filter(({ unwinnable }) => unwinnable)
    .map(({ severity, code }) => `${severity} ${code}`);

test("a long delay, long delays in sum, and one that never ends", () => {
  const times = (count, delay) => Array(count).fill(`[(1,${delay})]`).join(";");
  expect(warnings({ WAVES: times(24, 600) })).toEqual([]);
  expect(warnings({ WAVES: "[(1,1)_(2,1500)]" })).toEqual([["long-wait", "(2,1500)"]]);
  expect(warnings({ WAVES: `${times(24, 600)};[(2,1)_(3,1)]` })).toEqual([["long-wait", "(2,1)"]]);
  expect(warnings({ WAVES: "[(1,1)_(2,1e300)_(3,1e300)]" })).toEqual([["endless-delay", "(2,1e300)"]]);
  expect(verdicts({ WAVES: times(100, 86_400) })).toEqual([]);
  expect(verdicts({ WAVES: times(101, 86_400) })).toEqual(["warning endless-delay"]);
});

test.each([
  [2, "lost", ["warning no-room-to-build"]],
  [3, "won", []],
])("with no room to build, %i lives against two monsters are %s", (LIFE, outcome, expected) => {
  const fields = { LIFE, PATH: "3R", PADDING: "0,0,0,0", WAVES: "[(1,0)];[(1,0)]" };
  const game = arena(fields);
  game.until(outcome);
  expect([game.state.outcome, verdicts(fields)]).toEqual([outcome, expected]);
});

test("no number of other warnings hides that a level cannot be won, and the severities can", () => {
  const fields = { PATH: `${"0R".repeat(150)}4R`, WAVES: "[(1,1e300)]" };
  expect(verdicts(fields)).toEqual(["warning endless-delay"]);
  expect(verdicts({ WAVES: fields.WAVES }, { severities: { "endless-delay": "warning" } })).toEqual([]);
});
