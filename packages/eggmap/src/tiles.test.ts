import { crc32, deflateSync } from "node:zlib";
import fc from "fast-check";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { readTiles } from "./index.js";
import { MAX_SHEET_PIXELS, sheetCapacity, sheetFault } from "./internal.js";

const u32 = (value) => Buffer.of(value >>> 24, value >>> 16, value >>> 8, value);
function chunk(type, data = []) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  return Buffer.concat([u32(data.length), body, u32(crc32(body))]);
}
const header = ({ width, height, depth = 8, type = 6, interlaced = false }) =>
  chunk("IHDR", [...u32(width), ...u32(height), depth, type, 0, 0, Number(interlaced)]);
const png = (image, rows, ...others) =>
  Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    header(image),
    ...others,
    chunk("IDAT", deflateSync(Buffer.from(rows), { level: 1 })),
    chunk("IEND"),
  ]);
const tilesOf = (sheet, tileWidth, tileHeight, count) =>
  readTiles({ sheet, tileWidth, tileHeight, elements: Array(count).fill({}) })?.map((tile) => [...tile]);

test("tiles hold what another decoder reads, with every filter, interlaced or not", () => {
  const side = fc.integer({ min: 1, max: 9 });
  const noise = fc.uint8Array({ minLength: 97, maxLength: 97 });
  const property = fc.property(side, side, side, fc.boolean(), noise, (across, down, count, interlaced, bytes) => {
    const [width, height] = [4 * across - 1, 3 * down + 8];
    const passes = interlaced ? ["0088", "4088", "0448", "2044", "0224", "1022", "0112"] : ["0011"];
    let drawn = 0;
    const rows = passes.flatMap((pass) => {
      const [left, top, stepX, stepY] = [...pass].map(Number);
      const length = 1 + 4 * Math.ceil((width - left) / stepX);
      const row = () => Array.from({ length }, (_, at) => bytes[drawn++ % 97] % (at === 0 ? 5 : 256));
      return length > 1 ? Array.from({ length: Math.ceil((height - top) / stepY) }, row).flat() : [];
    });
    const sheet = png({ width, height, interlaced }, rows);
    const { data } = decode(sheet);
    const expected = Array.from({ length: count }, (_, tile) =>
      Array.from({ length: down }, (_, y) => {
        const start = 4 * ((Math.floor(tile / 3) * down + y) * width + (tile % 3) * across);
        return [...data.subarray(start, start + 4 * across)];
      }).flat(),
    );
    expect(tilesOf(sheet, across, down, count)).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("an interlaced sheet of one bit a pixel, with a colour that stands for clear", () => {
  const image = { width: 2, height: 2, depth: 1, type: 0, interlaced: true };
  const sheet = png(image, [0, 0x80, 0, 0, 0, 0x40], chunk("tRNS", [0, 0]));
  const [white, clear] = [Array(4).fill(255), Array(4).fill(0)];
  expect(tilesOf(sheet, 1, 1, 4)).toEqual([white, clear, clear, white]);
});

test.each([
  ["a colour profile", chunk("iCCP", [65, 0, 0, 1, 2, 3])],
  ["a second header", header({ width: 60_000, height: 60_000 })],
])("%s is passed over", (_, other) => {
  expect(tilesOf(png({ width: 1, height: 1 }, [0, 1, 2, 3, 4], other), 1, 1, 1)).toEqual([[1, 2, 3, 4]]);
});

const spoilt = (bytes) => bytes.with(-1, bytes.at(-1) ^ 1);

test.each(["tEXt", "iCCP", "pHYs", "prVt", "tRNS"])("a %s chunk with a wrong checksum is passed over", (type) => {
  const sheet = png({ width: 1, height: 1, type: 0 }, [0, 7], spoilt(chunk(type, [0, 7])));
  expect(sheetFault(sheet)).toBeUndefined();
  expect(tilesOf(sheet, 1, 1, 1)).toEqual([[7, 7, 7, 255]]);
});

test("a palette with a wrong checksum is refused", () => {
  const sheet = png({ width: 1, height: 1, type: 3 }, [0, 0], spoilt(chunk("PLTE", [1, 2, 3])));
  expect(sheetFault(sheet)).toBe("byte 33: the checksum of its PLTE chunk is wrong");
});

test("there are no tiles from too many pixels, too few, or a sheet too small", () => {
  const of = (rows, count = 1) => tilesOf(png({ width: 1, height: 1 }, rows), 1, 1, count);
  expect([of(Buffer.alloc(1e6)), of([0, 1]), of([0, 1, 2, 3, 4], 2)]).toEqual([undefined, undefined, undefined]);
});

test("the largest sheet gives its first tiles, and refuses to give 256 MiB of them", () => {
  const row = (width) => png({ width, height: 1, depth: 1, type: 0 }, Buffer.alloc(1 + Math.ceil(width / 8)));
  const sheet = row(MAX_SHEET_PIXELS);
  expect(sheetFault(sheet)).toBeUndefined();
  expect(tilesOf(sheet, 1, 1, 1)).toEqual([[0, 0, 0, 255]]);
  expect(tilesOf(sheet, 2 ** 20, 1, 64)).toBeUndefined();
  expect(sheetFault(row(MAX_SHEET_PIXELS + 1))).toContain("past the limit");
});

test("256 MiB holds the tiles and two rows of the sheet", () => {
  const sheet = png({ width: 1024, height: 64 * 1024, depth: 1, type: 0 }, Buffer.alloc(129 * 64 * 1024));
  const tiles = (count) => readTiles({ sheet, tileWidth: 1024, tileHeight: 1024, elements: Array(count).fill({}) });
  expect([tiles(63)?.length, tiles(64)]).toEqual([63, undefined]);
});

test("a sheet's capacity counts whole rows", () => {
  // Eight tiles of 1000 x 1000 to a row: a seventeenth row would pass 2^27 pixels, though 134 tiles do not.
  expect([sheetCapacity(1000, 1000), sheetCapacity(64, 64)]).toEqual([128, 32_767]);
});
