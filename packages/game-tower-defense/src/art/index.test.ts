import { expect, test } from "vitest";
import { pixelsPerTile, sprites } from "./index.js";

const names = sprites.map(({ name }) => name);

test("no name is used twice", () => {
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
});

test("all ten monsters can walk, flinch and die", () => {
  const monsters = names.filter((name) => name.endsWith("-hit")).map((name) => name.slice(0, -"-hit".length));
  expect(monsters).toHaveLength(10);
  for (const monster of monsters) {
    const frames = sprites.filter(({ name }) => name.startsWith(`${monster}-`));
    expect(new Set(frames.map(({ svg }) => svg)).size, monster).toBe(6 + 1 + 4);
  }
});

test("terrain is drawn as whole tiles", () => {
  for (const { name, svg, tile = false } of sprites) {
    expect(tile, name).toBe(/^(grass|sea|wild|road|shore|cliff)-/.test(name));
    if (tile) expect(svg, name).toContain(`width="${pixelsPerTile}" height="${pixelsPerTile}"`);
  }
});

// An SVG renderer skips what it cannot read, so these slips would show only as a missing part.
test("every number is a number, and every reference has exactly one target", () => {
  for (const { name, svg } of sprites) {
    expect(/NaN|Infinity|undefined|--\d/.test(svg), name).toBe(false);
    const defined = [...svg.matchAll(/ id="(.+?)"/g)].map((match) => match[1]);
    const used = new Set([...svg.matchAll(/url\(#(.+?)\)/g)].map((match) => match[1]));
    expect(defined.toSorted(), name).toEqual([...used].toSorted());
  }
});
