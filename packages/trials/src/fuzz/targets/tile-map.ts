import { chance, pick, type Random } from "@gridcade/random";
import { mutateBytes, mutateJsonFile, mutateText, wordsOf } from "../mutate/index.js";
import { filesIn, type Target } from "../target.js";
import { checkReading, type Files } from "./tile-map.checks.js";

const SAMPLES = "packages/tilemap/src/testing";
const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

const CAVE = filesIn(`${SAMPLES}/cave`);
const MEADOW_SETS = [...filesIn("fixtures/tiled/art", /\.ts[xj]$/)].map(
  ([name, bytes]) => [`art/${name}`, bytes] as const,
);
const MAPS: Files[] = [...filesIn("fixtures/tiled", /^meadow.*\.tm[xj]$/)].map(
  (map) => new Map([map, ...MEADOW_SETS.filter(([name]) => textOf(map[1]).includes(name.slice(4)))]),
);
const caveFrom = (name: string): Files =>
  new Map([[name, CAVE.get(name) as Uint8Array], ...[...CAVE].filter(([other]) => !other.startsWith("cave."))]);
/** With the cells that each holds. */
const ZSTD = Object.entries({ "few-1.zst": 60, "noise-3.zst": 900, "sparse--fast.zst": 3000 });
const PACKED = filesIn(`${SAMPLES}/zstd`);

const words = [
  ...wordsOf(JSON.parse(textOf(CAVE.get("cave.tmj") as Uint8Array))),
  ...["class", "list", "zstd", "isometric", "hexagonal", "chunks", "infinite", "__proto__", "C:\\a.png", "/a.tsx"],
  ...["<group>", "</group>", "<![CDATA[", "<!--", '<item value="1"/>', "<capsule/>", "data:image/png;base64,"],
  ...[' tilerendersize="grid"', ' fillmode="preserve-aspect-fit"', ' repeaty="1"', ' infinite="1"', "-0", "3758096385"],
];

function damage(random: Random, name: string, bytes: Uint8Array): Uint8Array {
  if (name.endsWith("j")) return mutateJsonFile(random, JSON.parse(textOf(bytes)), words);
  return chance(random, 0.1) ? mutateBytes(random, bytes) : Buffer.from(mutateText(random, textOf(bytes), words));
}

/** Damage to base64 seldom gets as far as the decoder. */
function withDamagedZstd(random: Random): Files {
  const [name, width] = pick(random, ZSTD);
  const data = Buffer.from(mutateBytes(random, PACKED.get(name) as Uint8Array)).toString("base64");
  const layers = [{ type: "tilelayer", encoding: "base64", compression: "zstd", data }];
  return new Map([["a.tmj", Buffer.from(JSON.stringify({ width, height: 1, tilewidth: 8, tileheight: 8, layers }))]]);
}

/** Tiled's files, read into the model of `@gridcade/tilemap`. */
export const target: Target<Files> = {
  runs: 20_000,

  generate(random) {
    if (chance(random, 0.2)) return withDamagedZstd(random);
    const files = chance(random, 0.7) ? caveFrom(pick(random, ["cave.tmx", "cave.tmj"])) : new Map(pick(random, MAPS));
    const names = [...files.keys()];
    const victim = chance(random, 0.5) ? (names[0] as string) : pick(random, names);
    return files.set(victim, damage(random, victim, files.get(victim) as Uint8Array));
  },

  check: checkReading,
};
