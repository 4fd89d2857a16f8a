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

test("a map finds a side file whose name is in code page 437", () => {
  const archive = Buffer.from(zipSync({ "for#t.png": strToU8("trees") })).toString("latin1");
  const files = unzip(Buffer.from(archive.replaceAll("for#t", "for\x88t"), "latin1"));
  expect(text(sideFilesOf(loose("a.tmx"), files)("forêt.png"))).toBe("trees");
});

test("a file whose checksum is wrong is refused by name", () => {
  const archive = Buffer.from(zipSync({ "a.tmx": strToU8("1,2,3") }, { level: 0 }));
  archive.write("7", archive.indexOf("1,2,3"));
  expect(() => unzip(archive)).toThrow("a.tmx: its checksum");
});

test("each of the 10,000 files that an archive may hold can be a map with a side file", () => {
  const entries = Array.from({ length: 10_000 }, (_, index) => [`${index}.tmx`, strToU8(String(index))]);
  const files = unzip(zipSync(Object.fromEntries(entries), { level: 0 }));
  expect(files.map((map) => text(sideFilesOf(map, files)(map.path)))).toEqual(entries.map((_, at) => String(at)));
});

test("an archive may state 256 MiB and not a byte more, and no file unpacks past the size it states", () => {
  const stating = (size) => () => {
    const archive = Buffer.from(zipSync({ "a.tmx": new Uint8Array(9000) }));
    archive.writeUInt32LE(size, archive.lastIndexOf("a.tmx") - 22);
    return unzip(archive);
  };
  expect(stating(2 ** 28)).toThrow("past byte 9000: it should hold 268435456 bytes");
  expect(stating(2 ** 28 + 1)).toThrow("limit of 256 MiB");
  expect(stating(10)).toThrow("more than the 10 bytes");
});
