import { deepEqual, ok } from "node:assert/strict";
import { decodeEggMap } from "@gridcade/eggmap";
import { exportTiled, importTiled } from "@gridcade/game-egg-hunter/tiled";
import { chance, pick, type Random } from "@gridcade/random";
import { encode } from "fast-png";
import { zipSync } from "fflate";
import { jobs } from "../../../../../apps/editor/src/tiled/jobs.js";
import { mutateBytes, mutateJsonFile, mutateText, wordsOf } from "../mutate/index.js";
import { judge } from "../oracles.js";
import { filesIn, type Target } from "../target.js";

type Files = Map<string, Uint8Array>;

const ZIP = "maps.zip";
const MAPS = filesIn("fixtures/tiled", /\.tm[xj]$/);
const SIDE_FILES: Files = new Map([
  ...filesIn("fixtures/tiled", /\.png$/),
  ...[...filesIn("fixtures/tiled/art")].map(([name, bytes]) => [`art/${name}`, bytes] as const),
]);
const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
const words = [
  ...wordsOf([...MAPS].filter(([name]) => name.endsWith(".tmj")).map(([, bytes]) => JSON.parse(textOf(bytes)))),
  ...["group", "objectgroup", "imagelayer", "zstd", "csv", "gid", "margin", "spacing", "tileoffset", "trans"],
  ...["<group>", "</group>", "<![CDATA[", "<!--", '<!DOCTYPE map [<!ENTITY a "b">]>', "data:image/png;base64,"],
  ...[' margin="1"', ' spacing="1"', ' offsetx="4"', ' visible="0"', "2147483649", "1610612737"],
];

function damage(random: Random, name: string, bytes: Uint8Array): Uint8Array {
  if (name.endsWith(".png")) {
    if (chance(random, 0.5)) return mutateBytes(random, bytes);
    const side = (): number => pick(random, [1, 3, 8, 17, 64, 100]);
    const [width, height, channels] = [side(), side(), pick(random, [1, 2, 3, 4])];
    return encode({ width, height, channels, data: new Uint8Array(width * height * channels).map((_, at) => at * 7) });
  }
  if (name.endsWith("j")) return mutateJsonFile(random, JSON.parse(textOf(bytes)), words);
  return chance(random, 0.1) ? mutateBytes(random, bytes) : Buffer.from(mutateText(random, textOf(bytes), words));
}

function filesReadBy(map: Uint8Array): string[] {
  const read: string[] = [];
  importTiled(map, (path) => (read.push(path) ? SIDE_FILES.get(path) : undefined));
  return read;
}

const NEEDS = new Map([...MAPS].map(([name, bytes]) => [name, filesReadBy(bytes)]));

/** What is imported opens, and goes out to Tiled and back unchanged. */
function checkImported(bytes: Uint8Array): void {
  const { map, diagnostics } = decodeEggMap(bytes);
  ok(map, `the imported map does not open: ${diagnostics[0]?.message}`);
  if (map.width * map.height > 10_000) return;
  const exported = exportTiled(map, bytes.length % 2 ? "tmx" : "tmj", "sheet.png");
  ok(exported.bytes, `the imported map cannot be exported: ${exported.diagnostics[0]?.message}`);
  const back = importTiled(exported.bytes, () => map.sheet);
  ok(back.bytes, `its export cannot be imported: ${back.diagnostics[0]?.message}`);
  const again = decodeEggMap(back.bytes).map;
  deepEqual([again?.layers, again?.elements, again?.meta], [map.layers, map.elements, map.meta]);
}

/** An input is a map and then its side files; or a ZIP of them, as the editor takes it. */
export const target: Target<Files> = {
  runs: 6000,

  generate(random) {
    const [name, map] = pick(random, [...MAPS]);
    const needs = NEEDS.get(name) ?? [];
    const files: Files = new Map([[name, map], ...[...SIDE_FILES].filter(([path]) => needs.includes(path))]);
    const zipped = chance(random, 0.1);
    const victim = chance(random, 0.65) ? name : pick(random, [...files.keys()]);
    if (!zipped || chance(random, 0.3)) files.set(victim, damage(random, victim, files.get(victim) as Uint8Array));
    if (!zipped) return files;
    const archive = zipSync(Object.fromEntries(files), { level: pick(random, [0, 6] as const), mtime: "2020-01-01" });
    return new Map([[ZIP, mutateBytes(random, archive)]]);
  },

  async check(files) {
    const [name, first] = [...files][0] as [string, Uint8Array<ArrayBuffer>];
    const results =
      name === ZIP
        ? (await jobs.importAll([new File([first], ZIP)])).maps
        : [importTiled(first, (path) => files.get(path))];
    const outcomes = results.map(({ bytes, diagnostics }) => {
      if (bytes) checkImported(bytes);
      return judge(bytes, diagnostics);
    });
    return outcomes[0] ?? "no map in the archive";
  },
};
