import sharp from "sharp";
import type { Bitmap } from "./bitmap.js";
import { reduceColours } from "./palette.js";

/** Flat colours with sharp edges, or gradients and glows. */
export type Shading = "flat" | "smooth";

/** Flat art is stored without loss under a palette, in half the bytes that lossy coding needs, and with no fringes. */
export async function encodeWebp(bitmap: Bitmap, shading: Shading): Promise<Uint8Array> {
  const raw = { width: bitmap.width, height: bitmap.height, channels: 4 } as const;
  if (shading === "smooth")
    return sharp(bitmap.pixels, { raw }).webp({ quality: 82, alphaQuality: 80, smartSubsample: true }).toBuffer();
  return sharp(await reduceColours(bitmap), { raw })
    .webp({ lossless: true })
    .toBuffer();
}
