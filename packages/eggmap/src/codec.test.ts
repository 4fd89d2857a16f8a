import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import fc from "fast-check";
import { unzipSync, Zip, ZipDeflate, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { answers, corpusFolder, fixtureFolder } from "../../../scripts/testing/samples.js";
import { decodeEggMap, decodeEggMapAsync, encodeEggMap, resizeEggMap } from "./index.js";
import { MAX_FILE_BYTES } from "./internal.js";

const sample = (name) => readFileSync(join(fixtureFolder("ehm"), name));
const WIDE = sample("wide.ehm");
const ENTRIES = unzipSync(WIDE);
const text = (string) => new TextEncoder().encode(string);
const zipped = (changes) => zipSync({ ...ENTRIES, ...changes });
const patched = (name, at, ...bytes) => ({ [name]: ENTRIES[name].map((byte, index) => bytes[index - at] ?? byte) });
/** Entries as text, which compares far faster than bytes do. */
const contentsOf = (archive) =>
  Object.fromEntries(
    Object.entries(unzipSync(archive))
      .filter(([name]) => !name.startsWith("__MACOSX"))
      .map(([name, bytes]) => [name.replace("level/", ""), Buffer.from(bytes).toString("latin1")]),
  );

describe.each([
  ["our samples", fixtureFolder("ehm")],
  ["the original game's own maps", corpusFolder("ehm")],
])("%s", (_, folder) => {
  if (answers(folder).length === 0) test.skip("the corpus is absent: set GRIDCADE_CORPUS");
  test.each(answers(folder))(
    "$name reads as expected, and comes back the same in every entry",
    ({ bytes, valid, inspect }) => {
      const { map, diagnostics } = decodeEggMap(bytes);
      expect([map !== undefined, diagnostics.length === 0]).toEqual([valid, valid]);
      if (!valid) return;
      expect(map.layers.map((layer) => layer.filter((element) => element >= 0).length)).toEqual(inspect.cellsPerLayer);
      expect(contentsOf(encodeEggMap(structuredClone(map)))).toEqual(contentsOf(bytes));
    },
  );
});

test.each([
  [
    "half an editor's view",
    { "leveleditor.dat": Uint8Array.of(200, 0, 0, 0, 9, 9) },
    { view: { column: 200, row: 0, zoom: 1 } },
  ],
  ["a zoom of 0", { "leveleditor.dat": new Uint8Array(12) }, { view: { zoom: 1 } }],
  ["255 for true", patched("spritesheet.dat", 18, 255), { elements: { 0: { blocking: true } } }],
  [
    "a gridcade.json from Notepad",
    { "gridcade.json": Buffer.from('\ufeff{"title":"Île", "version":1,"mine":[]}', "utf16le") },
    { meta: { title: "Île" } },
  ],
])("a map with %s opens, and keeps its bytes", (_, changes, expected) => {
  const { map } = decodeEggMap(zipped(changes));
  expect({ ...map, elements: { ...map.elements } }).toMatchObject(expected);
  expect(contentsOf(encodeEggMap(map))).toEqual(contentsOf(zipped(changes)));
});

test("however a map was zipped, it encodes to one archive", () => {
  const renamed = (rename) =>
    zipSync(
      Object.fromEntries(
        Object.entries(ENTRIES)
          .reverse()
          .map(([name, bytes]) => [rename(name), bytes]),
      ),
    );
  const chunks = [];
  const streamed = new Zip((_, chunk) => chunks.push(chunk));
  for (const [name, bytes] of Object.entries({ ...ENTRIES, "folder/": text(""), ".DS_Store": text("x") })) {
    const entry = new ZipDeflate(name);
    streamed.add(entry);
    entry.push(bytes, true);
  }
  streamed.end();
  const forms = [
    sample("stored.ehm"),
    sample("../maps/zip64.ehm"),
    renamed((name) => `My map\\${name.toUpperCase()}`),
    renamed((name) => `./${name}`),
    Buffer.concat(chunks),
  ];
  for (const form of forms) expect(encodeEggMap(decodeEggMap(form).map)).toEqual(encodeEggMap(decodeEggMap(WIDE).map));
});

test("a name in code page 437 is kept, through a save too", () => {
  const archive = Buffer.from(zipped({ "for#t d'#t#.txt": text("a") })).toString("latin1");
  const { map } = decodeEggMap(Buffer.from(archive.replaceAll("for#t d'#t#", "for\x88t d'\x82t\x82"), "latin1"));
  expect([...map.extras.keys()]).toEqual(["forêt d'été.txt"]);
  expect(Object.keys(unzipSync(encodeEggMap(map)))).toContain("forêt d'été.txt");
});

test("a name is taken from its Unicode field, unless the entry was renamed since", () => {
  const UNICODE_PATH = 0x7075;
  const named = (name) => {
    const field = Buffer.concat([Buffer.of(1, 0, 0, 0, 0), Buffer.from("лес.txt")]);
    field.writeUInt32LE(crc32("___.txt"), 1);
    return [...decodeEggMap(zipped({ [name]: [text("a"), { extra: { [UNICODE_PATH]: field } }] })).map.extras.keys()];
  };
  expect([named("___.txt"), named("wood.txt")]).toEqual([["лес.txt"], ["wood.txt"]]);
});

describe("damage is an error that names the entry, the place and what was expected", () => {
  const stored = () => Uint8Array.from(sample("stored.ehm"));
  const declaring = (size) => {
    const archive = Buffer.from(zipped({ "notes.txt": new Uint8Array(20_000_000) }));
    archive.writeUInt32LE(size, archive.lastIndexOf("notes.txt") - 22);
    return archive;
  };
  const withHeight = (height) => {
    const png = Buffer.from(ENTRIES["spritesheet.png"]);
    png.writeUInt32BE(height, 20);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    return png;
  };
  const meta = (content) =>
    zipped({ "gridcade.json": text(typeof content === "string" ? content : JSON.stringify(content)) });
  test.each([
    ["not-a-zip", () => sample("empty.ehm"), "the file is empty"],
    ["archive-damaged", () => sample("cut-short.ehm"), "cut short at byte 400"],
    ["missing-entry", () => sample("no-map.ehm"), "map.dat"],
    ["bad-checksum", () => stored().fill(7, 1500, 1501), "map.dat: its checksum"],
    ["entry-too-short", () => sample("grid-too-short.ehm"), "should end at byte 2429, for 11 x 5 cells"],
    [
      "entry-too-long",
      () => zipped({ "map.dat": Uint8Array.of(...ENTRIES["map.dat"], 0) }),
      "map.dat: it ends at byte 2430",
    ],
    [
      "entry-too-short",
      () => zipped({ "spritesheet.dat": ENTRIES["spritesheet.dat"].slice(0, -1) }),
      "should end at byte 108",
    ],
    [
      "out-of-range",
      () => zipped(patched("map.dat", 9 + 44 * 7 + 12, 9, 0, 0, 0)),
      "byte 329: the cell at column 1, row 2, Z-index 3 holds element 9",
    ],
    ["out-of-range", () => zipped(patched("map.dat", 1, 233, 3)), "columns is 1001, and should be from 1 to 1000"],
    ["out-of-range", () => zipped(patched("spritesheet.dat", 30, 11)), "byte 30: the type of element 1 is 11"],
    ["out-of-range", () => zipped(patched("spritesheet.dat", 17, 11)), "the Z-index of element 0"],
    [
      "version-too-new",
      () => zipped(patched("spritesheet.dat", 0, 2)),
      "its version is 2, and this release reads up to 1",
    ],
    ["version-too-new", () => meta({ version: 2 }), "gridcade.json"],
    ["bad-meta", () => meta("{"), "not valid JSON"],
    [
      "bad-meta",
      () => meta({ version: 1, passages: [{ x: 1, y: 1, to: { map: "../a.ehm", x: 0, y: 0 } }] }),
      "passages.0.to.map",
    ],
    ["bad-meta", () => meta({ version: 1, timings: { hatch: "soon" } }), "expected number"],
    ["bad-image", () => zipped(patched("spritesheet.png", 60, 1, 2, 3)), "IDAT chunk is wrong"],
    ["bad-image", () => zipped({ "spritesheet.png": withHeight(17) }), "its pixels should unpack to 9809 bytes"],
    ["bad-image", () => zipped({ "spritesheet.png": withHeight(15) }), "its pixels should unpack to 8655 bytes"],
    ["image-too-small", () => zipped(patched("spritesheet.dat", 1, 17)), "holds 8 tiles of 17 x 16, and should hold 9"],
    ["file-too-large", () => new Uint8Array(MAX_FILE_BYTES + 1), "64 MiB"],
    ["file-too-large", () => declaring(2 ** 27), "128 MiB"],
    ["archive-damaged", () => declaring(10), "more than the 10 bytes"],
    ["several-maps", () => zipSync({ a: ENTRIES, b: ENTRIES }), "a map in a/ and another in b/"],
  ])("%s (%#)", (code, make, message) => {
    expect(decodeEggMap(make())).toMatchObject({
      diagnostics: [{ severity: "error", code, message: expect.stringContaining(message) }],
    });
  });

  test("each damaged entry is reported", () => {
    const { diagnostics } = decodeEggMap(zipped({ "map.dat": text(""), "spritesheet.png": text("GIF89a") }));
    expect(diagnostics.map(({ code }) => code)).toEqual(["entry-too-short", "bad-image"]);
  });
});

test("no damage to the archive or to an entry throws, and what still opens can be saved", () => {
  const slips = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 0x7f, 0x80, 0xff)), { minLength: 1, maxLength: 4 });
  const spoil = (bytes, changes) =>
    changes.reduce((copy, [at, byte]) => copy.with(at % copy.length, byte), Uint8Array.from(bytes));
  const property = fc.property(fc.constantFrom("", "", "zip64", ...Object.keys(ENTRIES)), slips, (name, changes) => {
    const archive = name === "" ? WIDE : name === "zip64" && sample("../maps/zip64.ehm");
    const { map, diagnostics } = decodeEggMap(
      archive ? spoil(archive, changes) : zipped({ [name]: spoil(ENTRIES[name], changes) }),
    );
    expect(map ? decodeEggMap(encodeEggMap(map)).diagnostics.length === 0 : diagnostics.length > 0).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("decoding with pauses gives the same, whole or damaged", async () => {
  const { map } = decodeEggMap(WIDE);
  const digest = ({ map, diagnostics }) => [diagnostics, map && Buffer.from(encodeEggMap(map)).toString("latin1")];
  const files = [
    ...answers(fixtureFolder("ehm")).map(({ bytes }) => bytes),
    encodeEggMap(resizeEggMap(map, { width: 320, height: 320 })),
  ];
  for (const bytes of files) expect(digest(await decodeEggMapAsync(bytes))).toEqual(digest(decodeEggMap(bytes)));
});

test("other work goes on while a large map is unpacked", async () => {
  const bytes = zipped({ "notes.txt": new Uint8Array(5_000_000) });
  const order = [];
  setTimeout(() => order.push("other work"));
  await decodeEggMapAsync(bytes).then(() => order.push("the map"));
  expect(order).toEqual(["other work", "the map"]);
});

test("the result of decodeEggMap, and the map of a damaged file, are told from a map", () => {
  for (const wrong of [decodeEggMap(WIDE), undefined]) expect(() => encodeEggMap(wrong)).toThrow("takes a map");
});

test("text for an entry is the caller's mistake", () => {
  const { map } = decodeEggMap(WIDE);
  map.extras.set("notes.txt", "hello");
  expect(() => encodeEggMap(map)).toThrow("notes.txt should be bytes");
});
