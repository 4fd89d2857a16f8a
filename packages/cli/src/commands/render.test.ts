import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addElements, createEggMap, encodeEggMap, setCell } from "@gridcade/eggmap";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { folderWith, gridcade } from "../testing/run-cli.js";

const level = (path, more = "") => `LIFE=20\nMONEY=100\nPATH=${path}\nWAVES=[(1,1)]\n${more}`;
const LEVEL = level("4R2D", "PADDING=1,1,1,1\nPLANTS=0\n");
const [RED, BLACK, WHITE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 0, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];
const GLASS = [0, 0, 255, 128];

function mapOf(size, tiles, paint) {
  const map = createEggMap(size);
  addElements(
    map,
    tiles.map((pixels) => ({ pixels: Uint8Array.from(pixels.flat()) })),
  );
  paint(map);
  return encodeEggMap(map);
}

async function render(name, content, ...flags) {
  const folder = folderWith({ [name]: content });
  const run = await gridcade(folder, ["render", name, "--output", "out.png", ...flags]);
  expect(run.status, run.stderr).toBe(0);
  const bytes = readFileSync(join(folder, "out.png"));
  const { width, height, data } = decode(bytes, { checkCrc: true });
  const at = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
  return { ...run, bytes, size: [width, height], data, at };
}

test("a level shows its sea, grass and road where they are, and gives the same bytes again", async () => {
  const { size, at, data, bytes, stdout, stderr } = await render("a.tdl", LEVEL);
  expect([size, stdout, stderr]).toEqual([[9 * 64, 7 * 64], "out.png: 576 x 448\n", ""]);
  const strongest = (x, y) => {
    const colour = at(64 * x + 32, 64 * y + 12).slice(0, 3);
    return "RGB"[colour.indexOf(Math.max(...colour))];
  };
  expect([strongest(4, 0), strongest(4, 1), strongest(3, 2), strongest(6, 3), strongest(3, 4)].join("")).toBe("BGRRG");
  expect(data.every((value, index) => index % 4 !== 3 || value === 255)).toBe(true);
  expect((await render("a.tdl", LEVEL)).bytes.equals(bytes)).toBe(true);
});

test("a map is its tiles, pixel for pixel, each Z-index over the one below", async () => {
  const tiles = [
    [RED, WHITE],
    [GLASS, CLEAR],
  ];
  const map = mapOf({ width: 2, height: 2, tileWidth: 2, tileHeight: 1 }, tiles, (map) => {
    setCell(map, 0, 0, 0, 0);
    setCell(map, 0, 0, 1, 10);
    setCell(map, 1, 0, 1, 3);
    setCell(map, 1, 1, 1, 4);
    setCell(map, 1, 1, 0, 5);
  });
  expect([...(await render("a.ehm", map)).data]).toEqual(
    [[127, 0, 128, 255], WHITE, GLASS, CLEAR, CLEAR, CLEAR, RED, WHITE].flat(),
  );
  expect((await render("a.ehm", map, "--tile-size", "8")).size).toEqual([16, 8]);
});

test("a map that is scaled down is averaged, even below a pixel a tile, and stderr says so", async () => {
  const tiles = [[BLACK, WHITE, WHITE, BLACK]];
  const map = mapOf({ width: 1000, height: 1000, tileWidth: 2, tileHeight: 2 }, tiles, (map) => map.layers[0].fill(0));
  for (const side of [1000, 300]) {
    const { size, at, stderr } = await render("a.ehm", map, "--max-size", `${side}`);
    expect([size, at(side - 1, side - 1)]).toEqual([
      [side, side],
      [128, 128, 128, 255],
    ]);
    expect(stderr).toBe(`a.ehm: scaled down to ${side} x ${side} px: 2000 x 2000 is past ${side} px a side\n`);
  }
});

test.each([
  [level("4R2D", "PADDING=999999,999999,999999,999999"), [11 * 8, 9 * 8], "the road and its surroundings"],
  [level("999999L"), [128 * 8, 7 * 8], "the start of the road"],
])("a vast board is framed on its road", async (source, size, shown) => {
  const picture = await render("a.tdl", source, "--tile-size", "8");
  expect(picture.size).toEqual(size);
  expect(picture.stderr).toContain(`so the picture shows only ${shown}`);
});

test("a folder gives a picture a level, and a bad file stops no other", async () => {
  const map = mapOf({ width: 1, height: 1, tileWidth: 1, tileHeight: 1 }, [[RED]], () => {});
  const folder = folderWith({
    "levels/a.ehm": map,
    "levels/a.tdl": LEVEL,
    "levels/bad.ehm": "no archive",
    "levels/bad.tdl": LEVEL.replace("20", "0"),
    "levels/more/b.tdl": LEVEL,
  });
  const { status, stderr } = await gridcade(folder, ["render", "levels", "nowhere", "-o", "out", "--tile-size", "4"]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/bad\.ehm.* error .*bad\.tdl:1:6 error .*not-found.*3 pictures written, 3 failed\n$/s);
  expect(readdirSync(join(folder, "out"), { recursive: true }).sort()).toEqual([
    "a.ehm.png",
    "a.tdl.png",
    "more",
    join("more", "b.png"),
  ]);
});

test.each([
  ["a.tdl", "required option"],
  ["a.tdl b.tdl -o out.png", "give --output a folder"],
  ["a.tdl -o b.tdl", "is neither"],
  ["a.tdl -o out.jpg", "is neither"],
  ["a.tdl -o out.png --tile-size 0", "from 1 to 256"],
  ["c.tdl -o out.png", "no level found"],
])("render %s is wrong usage", async (words, cause) => {
  const folder = folderWith({ "a.tdl": LEVEL, "b.tdl": LEVEL });
  const { status, stderr } = await gridcade(folder, ["render", ...words.split(" ")]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(existsSync(join(folder, "out.png"))).toBe(false);
});

test("standard input is drawn too, and what the project ignores only with --no-config", async () => {
  const folder = folderWith({ "a.tdl": LEVEL, "gridcade.config.json": '{ "ignore": ["a.tdl"] }' });
  const run = (words, input) => gridcade(folder, ["render", ...words.split(" "), "--tile-size", "2"], input);
  expect(await run("a.tdl -o a.png")).toMatchObject({ status: 2, stderr: expect.stringContaining("--no-config") });
  expect(await run("a.tdl -o a.png --no-config")).toMatchObject({ status: 0, stdout: "a.png: 18 x 14\n" });
  expect(await run("- -o b.png", LEVEL)).toMatchObject({ status: 0, stdout: "b.png: 18 x 14\n" });
});
