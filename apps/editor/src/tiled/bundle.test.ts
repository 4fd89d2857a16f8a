import { deflateRawSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { isTiledMap, sideFilesOf, unzip } from "./bundle.js";

const loose = (path, text = path) => ({ path, bytes: strToU8(text) });
const text = (bytes) => bytes && new TextDecoder().decode(bytes);

test("in an archive, a side file is found by its path before its name", () => {
  const read = sideFilesOf(loose("game/maps/a.tmx"), [loose("old/art/tiles.png"), loose("game/art/Tiles.png")]);
  expect(text(read("../art/tiles.png"))).toBe("game/art/Tiles.png");
});

test("one picked file never stands for two of the same name", () => {
  const read = sideFilesOf(loose("a.tmx"), [loose("tiles.png")]);
  expect(text(read("summer/tiles.png"))).toBe("tiles.png");
  expect(read("winter/tiles.png")).toBeUndefined();
});

test("a map is told from a tileset of the same extension", () => {
  expect(isTiledMap(loose("a.json", '{"layers": [], "tilesets" : []}'))).toBe(true);
  expect(isTiledMap(loose("a.json", '{"type": "tileset"}'))).toBe(false);
});

test("an archive gives its files without litter, and is refused when cut short or too full", () => {
  const archive = zipSync({ "a/": {}, "a/b.tmx": strToU8("b".repeat(99)), "__MACOSX/a/._b.tmx": strToU8("x") });
  expect(unzip(archive).map(({ path }) => path)).toEqual(["a/b.tmx"]);
  expect(() => unzip(zipSync({ a: new Uint8Array(9000) }, { level: 0 }).slice(0, 5000))).toThrow();
  const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, index) => [`f${index}`, new Uint8Array(1)]));
  expect(() => unzip(zipSync(many, { level: 0 }))).toThrow(/limit/);
});

test("each of the 10,000 files that an archive may hold can be a map with a side file", () => {
  const entries = Array.from({ length: 10_000 }, (_, index) => [`${index}.tmx`, strToU8(String(index))]);
  const files = unzip(zipSync(Object.fromEntries(entries), { level: 0 }));
  expect(files.map((map) => text(sideFilesOf(map, files)(map.path)))).toEqual(entries.map((_, at) => String(at)));
});

test("an archive may unpack to 256 MiB, and not to a byte more, whatever size it states", () => {
  const archiveOf = (size) => {
    const archive = zipSync({ a: deflateRawSync(Buffer.alloc(size), { level: 1 }) }, { level: 0 });
    const [METHOD_AT, DEFLATE] = [8, 8];
    archive[METHOD_AT] = DEFLATE;
    return archive;
  };
  expect(unzip(archiveOf(2 ** 28))[0].bytes.length).toBe(2 ** 28);
  expect(() => unzip(archiveOf(2 ** 28 + 1))).toThrow(/limit of 256 MiB/);
});
