import sharp from "sharp";
import type { Bitmap } from "./bitmap.js";

const PALETTE = { palette: true, dither: 0, effort: 7 } as const;

/** A PNG in at most 256 colours. */
export function palettePng(png: Uint8Array): Promise<Uint8Array> {
  return sharp(png)
    .png({ ...PALETTE, compressionLevel: 9 })
    .toBuffer();
}

/** The pixels in at most 256 colours. Those of wide flat areas stay exact, so that tiles from two pages still match. */
export async function reduceColours({ width, height, pixels }: Bitmap): Promise<Uint8Array> {
  const png = await sharp(pixels, { raw: { width, height, channels: 4 } })
    .png({ ...PALETTE, compressionLevel: 0 })
    .toBuffer();
  const wordsOf = (bytes: Uint8Array): Uint32Array => new Uint32Array(new Uint8Array(bytes).buffer);
  const [exact, reduced] = [wordsOf(pixels), wordsOf(await sharp(png).ensureAlpha().raw().toBuffer())];

  // A palette's colour is the mean of those that it stands for. Where one of them is the majority, it is taken instead.
  const tallies = new Map<number, Map<number, number>>();
  for (let at = 0, run = 1; at < exact.length; at++, run++) {
    const [from, to] = [exact[at] as number, reduced[at] as number];
    if (exact[at + 1] === from && reduced[at + 1] === to) continue;
    const tally = tallies.get(to) ?? new Map<number, number>();
    tallies.set(to, tally.set(from, (tally.get(from) ?? 0) + run));
    run = 0;
  }
  const chosen = new Map<number, number>();
  for (const [mean, tally] of tallies) {
    const total = [...tally.values()].reduce((sum, count) => sum + count);
    chosen.set(mean, [...tally].find(([, count]) => 2 * count > total)?.[0] ?? mean);
  }
  return new Uint8Array(reduced.map((colour) => chosen.get(colour) as number).buffer);
}
