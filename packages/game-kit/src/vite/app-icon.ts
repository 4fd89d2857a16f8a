import { readFileSync } from "node:fs";

/** Gives a square PNG, of which the picture takes this share of the width. */
export type DrawIcon = (size: number, share?: number, background?: string) => Uint8Array;

/** A PNG no wider than this is pixel art, and stays sharp. */
const PIXEL_ART_WIDTH = 128;
/** resvg shrinks a bitmap smoothly only by half, so small icons are drawn in steps from this size. */
const FIRST_STEP = 512;

export async function openIcon(file: string): Promise<DrawIcon> {
  // A native module, which a dev server has no use for.
  const { Resvg } = await import("@resvg/resvg-js");

  function framed(bitmap: Buffer, size: number, side = size, background?: string): Buffer {
    const margin = Math.floor((size - side) / 2);
    const href = `data:image/${typeOf(bitmap)};base64,${bitmap.toString("base64")}`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">
      <image x="${margin}" y="${margin}" width="${side}" height="${side}" href="${href}"
        image-rendering="${isPixelArt(bitmap) && side > widthOf(bitmap) ? "optimizeSpeed" : "optimizeQuality"}"/></svg>`;
    return new Resvg(svg, { background, font: { loadSystemFonts: false } }).render().asPng();
  }

  function bitmapFor(bytes: Buffer, side: number): Buffer {
    if (isPixelArt(bytes)) return bytes;
    if (typeOf(bytes)) return side >= FIRST_STEP ? bytes : framed(bitmapFor(bytes, 2 * side), 2 * side);
    const svg = bytes.toString(bytes[0] === 0xff ? "utf16le" : "utf8").trimStart();
    const font = { loadSystemFonts: svg.includes("<text") };
    return new Resvg(svg, { fitTo: { mode: "width", value: side }, font }).render().asPng();
  }

  try {
    const bytes = readFileSync(file);
    if (!typeOf(bytes)) bitmapFor(bytes, 16);
    return (size, share = 1, background) => {
      const side = Math.round(size * share);
      return framed(bitmapFor(bytes, side), size, side, background);
    };
  } catch (cause) {
    throw new Error(`The icon ${file} must be an SVG, PNG or JPEG file: ${(cause as Error).message}`, { cause });
  }
}

const widthOf = (png: Buffer): number => png.readUInt32BE(16);
const isPixelArt = (bytes: Buffer): boolean => typeOf(bytes) === "png" && widthOf(bytes) <= PIXEL_ART_WIDTH;

function typeOf(bytes: Buffer): "png" | "jpeg" | undefined {
  const start = bytes.toString("hex", 0, 4);
  return start === "89504e47" ? "png" : start.startsWith("ffd8ff") ? "jpeg" : undefined;
}
