import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { layoutBoard, parseTdl } from "./index.js";
import { answers, CORPUS, FIXTURES } from "./testing/samples.js";

function expectAnswer({ bytes, valid, errorLines, inspect }) {
  const { level, diagnostics } = parseTdl(bytes);
  expect(level !== undefined).toBe(valid);
  const lines = new Set(diagnostics.filter(({ severity }) => severity === "error").map(({ line }) => line));
  if (errorLines?.length) expect([...lines]).toEqual(errorLines);
  if (!valid) return;
  const { width, height, start, end, steps } = layoutBoard(level);
  const { musicPath: music, life, money, water, plants } = level;
  const waves = level.waves.map((wave) => wave.map(({ id, delay }) => [id, delay]));
  expect({
    music,
    life,
    money,
    water,
    plants,
    width,
    height,
    start: [start.x, start.y],
    end: [end.x, end.y],
    steps,
    waves,
  }).toEqual(inspect);
}

describe("files as people type and damage them", () => {
  test.each(answers(FIXTURES))("$name", expectAnswer);
});

describe("the original game's own levels", () => {
  const levels = answers(CORPUS);
  if (levels.length === 0) test.skip("the corpus is absent: set GRIDCADE_CORPUS");
  test.each(levels)("$name", expectAnswer);
});

describe("boards as the original game lays them out", () => {
  const lines = readFileSync(join(FIXTURES, "layouts.jsonl"), "utf8").trim().split("\n");
  test.each(lines.map((line) => JSON.parse(line)))("layout %#", ({ source, inspect }) => {
    expectAnswer({ bytes: source, valid: true, inspect });
  });
});
