import { crc32, deflateSync, inflateSync } from "node:zlib";
import { chance, nextInt, pick, type Random } from "@gridcade/random";
import { mutateBytes } from "../mutate/index.js";

export type Chunk = readonly [type: string, data: Uint8Array];

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const CHANNELS: Record<number, number> = { 2: 3, 4: 2, 6: 4 };
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;

export function noise(random: Random, length: number, most = 255): Uint8Array {
  return new Uint8Array(length).map(() => nextInt(random, 0, most));
}

/** With every length and checksum right. */
export function pngOf(chunks: readonly Chunk[]): Uint8Array {
  const framed = chunks.map(([type, data]) => {
    const chunk = Buffer.alloc(12 + data.length);
    chunk.writeUInt32BE(data.length);
    chunk.write(type, 4, "latin1");
    chunk.set(data, 8);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
    return chunk;
  });
  return Buffer.concat([SIGNATURE, ...framed]);
}

/** A sound image of any colour type, depth, interlacing and filters. */
export function anySheet(random: Random, width: number, height: number): Chunk[] {
  const colourType = pick(random, [0, 2, 3, 4, 6]);
  const depth = pick(random, colourType === 0 ? [1, 2, 4, 8, 16] : colourType === 3 ? [1, 2, 4, 8] : [8, 16]);
  const interlaced = chance(random, 0.4);
  const header = Buffer.of(0, 0, 0, width, 0, 0, 0, height, depth, colourType, 0, 0, Number(interlaced));
  const rows = (interlaced ? PASSES : [[0, 0, 1, 1] as const]).flatMap(([left, top, across, down]) => {
    const bytes = Math.ceil((Math.ceil((width - left) / across) * depth * (CHANNELS[colourType] ?? 1)) / 8);
    const length = bytes > 0 ? Math.ceil((height - top) / down) : 0;
    return Array.from({ length }, () => Uint8Array.of(nextInt(random, 0, 4), ...noise(random, bytes, 20)));
  });
  const palette: Chunk[] = colourType === 3 ? [["PLTE", noise(random, 3 << depth)]] : [];
  return [["IHDR", header], ...palette, ["IDAT", deflateSync(Buffer.concat(rows))], ["IEND", new Uint8Array()]];
}

/** One chunk changed, split, added or dropped. The pixels are changed both packed and unpacked. */
export function mutateSheet(random: Random, chunks: readonly Chunk[]): Chunk[] {
  const at = nextInt(random, 0, chunks.length - 1);
  const [type, data] = chunks[at] as Chunk;
  const cut = nextInt(random, 0, data.length);
  const changed = (): Chunk[] => [[type, mutateBytes(random, data)]];
  const replacement = pick<() => Chunk[]>(random, [
    changed,
    () => (type === "IDAT" ? [[type, deflateSync(mutateBytes(random, inflateSync(data)))]] : changed()),
    () => [
      [type, data.subarray(0, cut)],
      [type, data.subarray(cut)],
    ],
    () => [[type, data], pick(random, chunks)],
    () => [
      [type, data],
      [pick(random, ["tRNS", "PLTE", "iCCP", "IHDR", "IDAT", "acTL"]), noise(random, pick(random, [0, 2, 6, 13]), 3)],
    ],
    () => [],
  ]);
  return chunks.toSpliced(at, 1, ...replacement());
}
