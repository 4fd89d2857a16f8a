import { TERRAIN_SPRITES } from "@gridcade/game-tower-defense/view";
import fc from "fast-check";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { over } from "./bitmap.js";
import { levelSprite } from "./level-sprites.js";
import { readSubject } from "./level-subject.js";
import { takePicture } from "./picture.js";
import { resize } from "./resample.js";
import { SoftwareSurface } from "./software-surface.js";
import { StampStore } from "./stamp-store.js";

const WINDING = "LIFE=1\nMONEY=50\nPATH=9R9D4L14U9R20D3L3U9L\nWAVES=[(1,1)]\n";
const subjectOf = (source) => readSubject({ path: "a.tdl", read: () => Buffer.from(source) });

/** Draws on 6 x 4 pixels, and shows how much of each is covered. */
function drawn(draw) {
  const rows = [
    [255, 255, 255],
    [255, 0, 0],
  ];
  const pixels = Uint8Array.from(rows.flat().flatMap((alpha) => [0, 0, 0, alpha]));
  const hook = { width: 3, height: 2, pixels, anchorX: 0, anchorY: 0, pixelsPerUnit: 1 };
  const band = { size: { width: 6, height: 4 }, unit: { width: 1, height: 1 }, top: 0, height: 4 };
  const surface = new SoftwareSurface(new StampStore(() => hook), band);
  draw(surface);
  const alphas = [...surface.finish().pixels].filter((_, at) => at % 4 === 3);
  const marks = alphas.map((alpha) => (alpha === 0 ? "." : alpha === 255 ? "#" : "+"));
  return marks.join("").match(/.{6}/g).join(" ");
}

test.each([
  ["a sprite", (s) => s.sprite("hook", 1, 1), "...... .###.. .#.... ......"],
  ["one cut by the edge", (s) => s.sprite("hook", 4, -1), "....#. ...... ...... ......"],
  ["one mirrored", (s) => s.sprite("hook", 4, 1, { flip: true }), "...... .###.. ...#.. ......"],
  ["one turned clockwise", (s) => s.sprite("hook", 3, 0, { rotation: Math.PI / 2 }), ".##... ..#... ..#... ......"],
  ["one between pixels", (s) => s.sprite("hook", 0.5, 0), "+##+.. ++.... ...... ......"],
  ["one faded", (s) => s.sprite("hook", 0, 0, { alpha: 0.5 }), "+++... +..... ...... ......"],
  ["an outline", (s) => s.rect(1, 0, 4, 4, "#000", { lineWidth: 1 }), ".####. .#..#. .#..#. .####."],
  ["a circle", (s) => s.circle(3, 2, 1.5, "#000"), "..++.. .+##+. .+##+. ..++.."],
  ["a line", (s) => s.line(1, 1.5, 5, 1.5, "#000", { lineWidth: 2 }), ".++++. .####. .++++. ......"],
])("the surface draws %s", (_, draw, picture) => {
  expect(drawn(draw)).toBe(picture);
});

test("blending is source-over, to within a level", () => {
  const bytesOf = (pixel) => [0, 8, 16, 24].map((shift) => (pixel >>> shift) & 255);
  const blends = fc.property(fc.integer(), fc.integer(), (top, under) => {
    const [above, below, result] = [top, under, over(top, under)].map(bytesOf);
    const through = (below[3] * (255 - above[3])) / 255;
    const alpha = above[3] + through;
    const exact = [0, 1, 2].map((at) => (above[at] * above[3] + below[at] * through) / alpha);
    return alpha === 0 || [...exact, alpha].every((value, at) => Math.abs(value - result[at]) <= 1);
  });
  fc.assert(blends, { seed: 1, numRuns: 5000 });
});

test("what is transparent does not darken what it is averaged with", () => {
  const pixels = Uint8Array.of(200, 100, 50, 255, 0, 0, 0, 0);
  expect([...resize({ width: 2, height: 1, pixels }, 1, 1).pixels]).toEqual([200, 100, 50, 128]);
});

test("bands leave no seam", async () => {
  const subject = subjectOf(WINDING);
  const unit = { width: 16, height: 16 };
  const whole = new SoftwareSurface(subject.stamps, {
    size: subject.size,
    unit,
    top: 0,
    height: 16 * subject.size.height,
  });
  subject.draw(whole);
  const { png } = await takePicture(subject, { tileSize: 16 });
  expect(Buffer.compare(decode(png).data, whole.finish().pixels)).toBe(0);
});

test("the sprites that the build packs are all that a level asks for", async () => {
  const stamps = new StampStore((name) => (TERRAIN_SPRITES.includes(name) ? levelSprite(name) : undefined));
  for (const water of [0, 1]) {
    const picture = takePicture({ ...subjectOf(`${WINDING}WATER=${water}`), stamps }, { tileSize: 2 });
    await expect(picture).resolves.toMatchObject({ notes: [] });
  }
  expect(TERRAIN_SPRITES.filter((name) => !levelSprite(name))).toEqual([]);
});

test("a picture too heavy for its file is made smaller, and says so", async () => {
  const { png, notes } = await takePicture(subjectOf(WINDING), { tileSize: 16 }, 20_000);
  expect(png.length).toBeLessThan(20_100);
  expect(notes).toEqual([expect.stringMatching(/^scaled down .* too much for a file/)]);
});
