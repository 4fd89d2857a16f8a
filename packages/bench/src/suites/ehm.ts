import { ok } from "node:assert";
import { decodeEggMap, type EggMap, encodeEggMap, resizeEggMap } from "@gridcade/eggmap";
import { createRandom, nextInt } from "@gridcade/random";
import { unzipSync, zipSync } from "fflate";
import { bytesKept } from "../bytes-kept.js";
import { mediansInTurns } from "../in-turns.js";
import { largestMap } from "../largest-map.js";
import { type Figure, figure, type Ratio, type Suite, times } from "../measure.js";

const MOST_KEPT_MB = 30;

/** Ground that never repeats, which packs far less well than an island does. */
function withRandomGround(map: EggMap): EggMap {
  const random = createRandom(1);
  const ground = (): number => nextInt(random, 0, map.elements.length - 1);
  return { ...map, layers: map.layers.map((layer, z) => (z === 1 || z === 2 ? layer.map(ground) : layer)) };
}

function sameBytes(a: ArrayBufferView, b: ArrayBufferView | undefined): boolean {
  const bytesOf = (view: ArrayBufferView): Buffer => Buffer.from(view.buffer, view.byteOffset, view.byteLength);
  return b !== undefined && bytesOf(a).equals(bytesOf(b));
}

function compare(name: string, map: EggMap): Ratio[] {
  const archive = encodeEggMap(map);
  const entries = unzipSync(archive);
  const zip = (): Uint8Array => zipSync(entries, { level: 6, mtime: new Date(2000, 0, 1, 12) });
  ok(sameBytes(archive, zip()), "fflate should write the same archive");
  const read = decodeEggMap(archive).map;
  ok(read && sameBytes(read.sheet, entries["spritesheet.png"]), "fflate should read the same sheet");
  ok(
    map.layers.every((layer, z) => sameBytes(layer, read.layers[z])),
    "the cells should come back the same",
  );

  const decode = mediansInTurns({ ours: () => decodeEggMap(archive), theirs: () => unzipSync(archive) }, 7);
  const encode = mediansInTurns({ ours: () => encodeEggMap(map), theirs: zip }, 3);
  const against = "`fflate` alone";
  return [
    { work: `decode a 1000 x 1000 .ehm, ${name}`, against, ...decode, target: { asLong: 2 } },
    { work: `encode a 1000 x 1000 .ehm, ${name}`, against, ...encode, target: { asLong: 2 } },
  ];
}

function growth(map: EggMap): Figure[] {
  const tenth = resizeEggMap(map, { width: 316, height: 316 });
  const [large, small] = [encodeEggMap(map), encodeEggMap(tenth)];
  const decode = mediansInTurns({ large: () => decodeEggMap(large), small: () => decodeEggMap(small) }, 7);
  const encode = mediansInTurns({ large: () => encodeEggMap(map), small: () => encodeEggMap(tenth) }, 3);
  const kept = bytesKept(() => decodeEggMap(large));
  const memory = kept / bytesKept(() => decodeEggMap(small));
  const verdict = kept / 1e6 <= MOST_KEPT_MB ? "" : ": **missed**";
  return [
    {
      work: "memory kept by a decoded 1000 x 1000 .ehm",
      result: `${figure(kept / 1e6, " MB")} (at most ${MOST_KEPT_MB} MB${verdict})`,
    },
    {
      work: "a 1000 x 1000 .ehm, against a tenth of its cells",
      result: `${times(decode.large / decode.small)} the time to decode, ${times(encode.large / encode.small)} to encode, ${times(memory)} the memory kept`,
    },
  ];
}

export const run: Suite = async () => {
  const map = largestMap();
  return [...compare("islands", map), ...compare("random ground", withRandomGround(map)), ...growth(map)];
};
