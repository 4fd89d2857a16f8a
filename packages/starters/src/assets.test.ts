import { readdirSync, readFileSync } from "node:fs";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { assetsOf } from "./assets.js";

/** How many pixels of a rectangle show. */
function shown(image, { x, y, w, h }) {
  let count = 0;
  for (let row = y; row < y + h; row++) {
    for (let column = x; column < x + w; column++) if (image.data[(row * image.width + column) * 4 + 3]) count++;
  }
  return count;
}

describe.each([
  ["platformer", ["idle", "beetle", "flag"]],
  ["top-down", ["idle", "guard"]],
])("%s", (template, standing) => {
  const files = assetsOf(template);
  const { frames, meta } = JSON.parse(files["art/sprites.json"]);
  const image = decode(files[`art/${meta.image}`]);

  test("every frame lies in the image, shows something and has one tag", () => {
    expect(meta.size).toEqual({ w: image.width, h: image.height });
    for (const [i, { frame }] of frames.entries()) {
      expect(frame.x + frame.w).toBeLessThanOrEqual(image.width);
      expect(frame.y + frame.h).toBeLessThanOrEqual(image.height);
      expect(shown(image, frame)).toBeGreaterThan(0);
      expect(meta.frameTags.filter(({ from, to }) => from <= i && i <= to)).toHaveLength(1);
    }
  });

  test.each(standing)("%s stands on the bottom row", (tag) => {
    const { from, to } = meta.frameTags.find(({ name }) => name === tag);
    for (const { frame } of frames.slice(from, to + 1)) {
      expect(shown(image, { ...frame, y: frame.y + frame.h - 1, h: 1 })).toBeGreaterThan(0);
    }
  });

  test("the sounds are under 120 kB together", () => {
    const sounds = Object.keys(files).filter((path) => path.endsWith(".wav"));
    expect(sounds.reduce((sum, path) => sum + files[path].length, 0)).toBeLessThan(120_000);
  });

  test("a second build gives the same bytes", () => {
    expect(assetsOf(template)).toEqual(files);
  });
});

const LEVELS = new URL("../templates/platformer/levels/", import.meta.url);

describe.each(readdirSync(LEVELS).filter((name) => name.endsWith(".tmx")))("%s", (name) => {
  const files = assetsOf("platformer");
  const level = readFileSync(new URL(name, LEVELS), "utf8");
  const tileset = JSON.parse(files["levels/tiles.tsj"]);
  const classOf = (gid) => tileset.tiles.find(({ id }) => id === gid - 1)?.type;
  const gidsOf = (layer) =>
    new RegExp(`name="${layer}"[^]*?"csv">([^<]*)`).exec(level)[1].split(",").map(Number).filter(Boolean);
  const things = Array.from(level.matchAll(/ gid="(\d+)"/g), ([, gid]) => Number(gid));

  test("every file that it names is built, and every tile that it uses is drawn", () => {
    for (const [, source] of level.matchAll(/ source="(.*?)"/g))
      expect(Object.keys(files)).toContain(`levels/${source}`);
    const image = decode(files[`levels/${tileset.image}`]);
    for (const gid of new Set([...["Back", "Ground", "Decor"].flatMap(gidsOf), ...things])) {
      const [x, y] = [((gid - 1) % tileset.columns) * 16, Math.floor((gid - 1) / tileset.columns) * 16];
      expect(shown(image, { x, y, w: 16, h: 16 }), `gid ${gid}`).toBeGreaterThan(0);
    }
  });

  test("its tiles have the classes of their layer, with one hero and one flag", () => {
    expect(new Set(gidsOf("Ground").map(classOf))).toEqual(new Set(["solid", "oneWay", "spikes"]));
    expect(["Back", "Decor"].flatMap(gidsOf).filter(classOf)).toEqual([]);
    const others = things.map(classOf).filter((type) => type !== "gem" && type !== "beetle");
    expect(others.sort()).toEqual(["flag", "hero"]);
  });
});
