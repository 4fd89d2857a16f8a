import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { printable } from "@gridcade/diagnostics";
import { decodeEggMap, type EggMap, ELEMENT_TYPES, encodeEggMap, readTiles } from "@gridcade/eggmap";
import { homeZ } from "@gridcade/eggmap/internal";
import { checkMap } from "@gridcade/game-egg-hunter/check";
import { chance, createRandom, nextInt, pick, type Random } from "@gridcade/random";
import { mutateBytes, mutateJson, mutateText } from "../mutate/index.js";
import { filesIn, type Target } from "../target.js";
import { type Entry, entryOf, zipOf } from "./ehm.archives.js";
import { anySheet, type Chunk, mutateSheet, noise, pngOf } from "./ehm.sheets.js";

const FILES = [...filesIn("fixtures/ehm", /\.ehm$/).values(), ...filesIn("fixtures/maps", /\.ehm$/).values()];
const META = {
  version: 1,
  title: "Île",
  titles: { fr: "L'île" },
  quotas: [3, 10],
  passages: [
    { x: 0, y: 0, to: { x: 1, y: 1 } },
    { x: 1, y: 0, to: { map: "other.ehm", x: 0, y: 1 } },
  ],
  timings: { hatch: 9 },
  animations: { 1: [2, 3] },
};
const WORDS = ["version", "title", "passages", "to", "map", "x", "y", "quotas", "timings", "toJSON", "MAP.ehm"];
const NAMES = ["notes.txt", "__proto__", "7", "a/", "a/map.dat", "MAP.DAT", "../a", "a\\b", "__MACOSX/a", "\ufeffa"];

interface Seed {
  readonly sheet: readonly Chunk[];
  /** The sheet's is the first, and gridcade.json the last. */
  readonly entries: readonly Entry[];
}

/** A few cells, and an element of each type with a tile of a few pixels: small, so that a million take minutes. */
function anySeed(random: Random): Seed {
  const [width, height, side] = [nextInt(random, 2, 4), nextInt(random, 2, 3), nextInt(random, 1, 2)];
  const header = (version: number, a: number, b: number): Buffer => Buffer.of(version, a, 0, 0, 0, b, 0, 0, 0);
  const layers = ELEMENT_TYPES.map((type) => homeZ(type) ?? 1);
  const records = layers.map((z, type) => Buffer.of(0, 0, 0, 0, 0, 0, 0, 0, z, Number(type > 0), type));
  const cells = new Int32Array(11 * width * height).fill(-1);
  for (let cell = 0; cell < width * height; cell++) {
    const element =
      cell % height === 0 && chance(random, 0.5) ? ELEMENT_TYPES.indexOf("passage") : nextInt(random, 0, 14);
    if (chance(random, 0.8)) cells[11 * cell + 1] = 0;
    if (element < layers.length) cells[11 * cell + (layers[element] as number)] = element;
  }
  const sheet = anySheet(random, 4 * side + nextInt(random, 0, 2), 3 * side + nextInt(random, 0, 2));
  const contents = {
    "spritesheet.png": pngOf(sheet),
    "spritesheet.dat": Buffer.concat([header(1, side, side), ...records]),
    "map.dat": Buffer.concat([header(0, width, height), new Uint8Array(cells.buffer)]),
    "leveleditor.dat": noise(random, 12, 1),
    "gridcade.json": Buffer.from(JSON.stringify(META)),
  };
  return { sheet, entries: Object.entries(contents).map(([name, bytes]) => entryOf(name, bytes, chance(random, 0.5))) };
}

const SEEDS = Array.from({ length: 300 }, (_, index) => anySeed(createRandom(index)));

function generate(random: Random): Uint8Array {
  const { sheet, entries } = pick(random, SEEDS);
  const at = nextInt(random, 0, entries.length - 1);
  const entry = entries[at] as Entry;
  const name = Buffer.from(entry.name).toString();
  const withMeta = (text = ""): Uint8Array => zipOf(entries.with(-1, entryOf("gridcade.json", Buffer.from(text))));
  const inContent = (): Uint8Array => zipOf(entries.with(at, entryOf(name, mutateBytes(random, entry.content))));
  const inSheet = (): Uint8Array =>
    zipOf(entries.with(0, entryOf("spritesheet.png", pngOf(mutateSheet(random, sheet)))));
  const inStream = (): Uint8Array => {
    const packed = entry.packed ?? (entryOf(name, entry.content, true).packed as Uint8Array);
    return zipOf(entries.with(at, { ...entry, packed: mutateBytes(random, packed) }));
  };
  return pick(random, [
    () => mutateBytes(random, pick(random, FILES), FILES),
    () => mutateBytes(random, zipOf(entries), FILES),
    inContent,
    inContent,
    inSheet,
    inSheet,
    inStream,
    () => withMeta(JSON.stringify(mutateJson(random, META, { words: WORDS }))),
    () => withMeta(mutateText(random, JSON.stringify(META), WORDS)),
    () => {
      const other = pick(random, NAMES);
      const named = chance(random, 0.5) ? other : mutateText(random, name, NAMES).slice(0, 2000);
      return zipOf(entries.toSpliced(at, nextInt(random, 0, 1), entryOf(named, entry.content)));
    },
  ])();
}

/** Bytes are copied, since a Buffer never equals a Uint8Array. */
function contentOf({ sheet, extras, asRead: _, ...rest }: EggMap): unknown {
  return { ...rest, sheet: Buffer.from(sheet), extras };
}

function checkPictures(map: EggMap): boolean {
  const tiles = readTiles(map);
  equal(tiles?.length ?? map.elements.length, map.elements.length);
  for (const tile of tiles ?? []) equal(tile.length, 4 * map.tileWidth * map.tileHeight);
  return tiles !== undefined;
}

function check(bytes: Uint8Array): string {
  // Its passages lead to a copy of itself.
  const options = { portable: bytes.length % 2 === 0, readMap: () => bytes };
  const { map, diagnostics } = checkMap({ name: "map.ehm", bytes }, options);
  ok(diagnostics.length <= 101, "at most 100 diagnostics, and a count");
  for (const { message, cell } of diagnostics) {
    equal(printable(message), message);
    ok(!cell || (map && cell[0] < map.width && cell[1] < map.height), "a warning's cell is on the map");
  }
  const damage = diagnostics.find(
    ({ severity, code }) => severity === "error" && !/^portable-|-diagnostics$/.test(code),
  );
  equal(map === undefined, damage !== undefined, "there is a map exactly when nothing is damaged");
  if (!map) return damage?.code ?? "";

  const again = decodeEggMap(encodeEggMap(map));
  deepStrictEqual(again.diagnostics, []);
  deepStrictEqual(contentOf(again.map as EggMap), contentOf(map));
  deepStrictEqual(again.map?.asRead, map.asRead);
  return checkPictures(map) ? "read" : "read, but for its pixels";
}

export const target: Target<Uint8Array> = { runs: 1_000_000, generate, check };
