import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { corpusFolder } from "../../../../scripts/testing/samples.js";
import { createPathfinder } from "../index.js";

describe("the Moving AI benchmarks", () => {
  const folder = corpusFolder("movingai");
  const maps = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".map")) : [];
  if (maps.length === 0) test.skip("the corpus is absent: set GRIDCADE_CORPUS");

  test.each(maps)("every scenario of %s gets its published cost", (name) => {
    const linesOf = (file) => readFileSync(join(folder, file), "utf8").trim().split(/\r?\n/);
    const rows = linesOf(name).slice(4);
    const blocked = Uint8Array.from(rows.join(""), (sign) => +!".GS".includes(sign));
    const finder = createPathfinder({ width: rows[0].length, height: rows.length, blocked }, { diagonal: true });
    const scenarios = linesOf(`${name}.scen`).slice(1);
    const wrong = scenarios.filter((line) => {
      const [x, y, toX, toY, cost] = line.trim().split(/\s+/).slice(-5).map(Number);
      return !(Math.abs(finder.find({ x, y }, { x: toX, y: toY })?.cost - cost) <= cost * 1e-5);
    });
    expect([scenarios.length > 100, wrong]).toEqual([true, []]);
  });
});
