import { expect, test } from "vitest";
import { animate } from "./animation.js";
import { readAtlas } from "./read-atlas.js";

const frame = { x: 0, y: 0, w: 4, h: 2 };
const sheet = (meta, durations = [100, 100, 100, 100]) => ({
  frames: durations.map((duration, at) => ({ filename: `${at}`, frame, sourceSize: { w: 8, h: 6 }, duration })),
  meta: { image: "sheet.png", ...meta },
});

/** The frames shown at each tenth of a second, reached as a loop reaches it. */
function film(atlas) {
  const at = animate(readAtlas(atlas).animations[0][1]);
  return Array.from({ length: 12 }, (_, tenth) => at((6 * tenth) / 60).name.at(-1)).join("");
}

test.each([
  [{}, "123123123123"],
  [{ direction: "reverse" }, "321321321321"],
  [{ direction: "pingpong" }, "123212321232"],
  [{ direction: "pingpong_reverse" }, "321232123212"],
  [{ repeat: "2" }, "123123333333"],
  [{ direction: "reverse", repeat: 1 }, "321111111111"],
  [{ direction: "pingpong", repeat: "1" }, "123333333333"],
  [{ direction: "pingpong", repeat: "2" }, "123211111111"],
  [{ direction: "pingpong_reverse", repeat: "3" }, "321232111111"],
  [{ direction: "pingpong", to: 2 }, "121212121212"],
  [{ direction: "pingpong", to: 1, repeat: "4" }, "111111111111"],
])("a tag with %j plays %s", (tag, expected) => {
  expect(film(sheet({ frameTags: [{ name: "run", from: 1, to: 3, ...tag }] }))).toBe(expected);
});

test("a name with no tags plays all frames, each for its duration, and the first at any time before", () => {
  const atlas = { ...sheet({ frameTags: [] }, [300, 100, 200]), name: "coin" };
  expect(film(atlas)).toBe("000122000122");
  const [[name, sequence]] = readAtlas(atlas).animations;
  expect([name, ...[-0.1, Number.NaN].map((time) => animate(sequence)(time).name)]).toEqual([
    "coin",
    "coin/0",
    "coin/0",
  ]);
});

test("an anchor comes from the atlas, else the frame, else a slice, else the middle", () => {
  const key = (at, x) => ({ frame: at, bounds: { x, y: 1, w: 2, h: 2 }, pivot: { x: 1, y: 4 } });
  const hitbox = { keys: [{ frame: 0, bounds: frame }] };
  const atlas = sheet({ slices: [hitbox, { keys: [key(1, 0), key(2, 5)] }] }, [1, 1, 1, 1, 1]);
  atlas.frames[4].pivot = { x: 0.25, y: 0 };
  const anchors = (given) => readAtlas(given).pages[0].cels.map(({ anchorX, anchorY }) => `${anchorX},${anchorY}`);
  expect(anchors(atlas)).toEqual(["4,3", "1,5", "6,5", "6,5", "2,0"]);
  expect(new Set(anchors({ ...atlas, anchor: { x: 0.5, y: 1 } }))).toEqual(new Set(["4,6"]));
});

test("a sheet that was exported at twice the size is drawn at the size of its source", () => {
  expect(readAtlas({ ...sheet({ scale: "2" }), pixelsPerUnit: 16 }).pages[0].pixelsPerUnit).toBe(32);
});

test.each([
  ["hero.json", "import or fetch the JSON first"],
  [{ image: "a.png" }, "it has no frames"],
  [{ frames: {} }, "its image must be a URL, an image or a canvas; got undefined"],
  [{ image: "a.png", frames: { a: null } }, 'the x of the frame "a" must be a number'],
  [{ image: "a.png", frames: { a: { frame: { ...frame, h: -1 } } } }, 'the h of the frame "a" must be at least 0'],
  [{ image: "a.png", frames: { a: { frame: { ...frame, y: "2" } } } }, 'got "2"'],
  [{ ...sheet(), anchor: [0.5, 1] }, "the anchor's x"],
  [sheet({ scale: "big" }), "scale must be above 0"],
  [sheet({ frameTags: [{ name: "run", from: 2, to: 4 }] }), 'the tag "run" goes from frame 2 to 4'],
  [sheet({ frameTags: [{ name: "run", from: 0, to: 1, direction: "up" }] }), 'unknown direction "up"'],
  [sheet({ frameTags: [{ name: "run", from: 0, to: 1, repeat: -1 }] }), "a whole number of times"],
  [{ ...sheet(), animations: { run: [] } }, 'the animation "run" must list its frames'],
  [{ image: "a.png", textures: [{ image: "0.png" }, { image: "1.png" }] }, 'images: { "0.png": url }'],
])("fault %# is refused: $1", (atlas, message) => {
  expect(() => readAtlas(atlas)).toThrow(message);
});
