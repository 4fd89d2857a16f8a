import { readFileSync } from "node:fs";

/** Gives a square PNG, of which the picture takes this share of the width. */
export type DrawIcon = (size: number, share?: number, background?: string) => Uint8Array;

/** A PNG no wider than this is pixel art, and stays sharp. */
const PIXEL_ART_WIDTH = 128;

export async function openIcon(file: string): Promise<DrawIcon> {
  // A native module, which a dev server has no use for.
  const { Resvg } = await import("@resvg/resvg-js");
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
    if (!typeOf(bytes)) {
      const svg = bytes.toString(bytes[0] === 0xff ? "utf16le" : "utf8").trimStart();
      const font = { loadSystemFonts: svg.includes("<text") };
      bytes = new Resvg(svg, { fitTo: { mode: "width", value: 1024 }, font }).render().asPng();
    }
  } catch (cause) {
    throw new Error(`The icon ${file} must be an SVG, PNG or JPEG file: ${(cause as Error).message}`, { cause });
  }
  const href = `data:image/${typeOf(bytes)};base64,${bytes.toString("base64")}`;
  const isPixelArt = typeOf(bytes) === "png" && bytes.readUInt32BE(16) <= PIXEL_ART_WIDTH;
  return (size, share = 1, background) => {
    const [side, margin] = [size * share, (size * (1 - share)) / 2];
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">
      <image x="${margin}" y="${margin}" width="${side}" height="${side}" href="${href}"
        image-rendering="${isPixelArt ? "optimizeSpeed" : "optimizeQuality"}"/></svg>`;
    return new Resvg(svg, { background, font: { loadSystemFonts: false } }).render().asPng();
  };
}

function typeOf(bytes: Buffer): "png" | "jpeg" | undefined {
  const start = bytes.toString("hex", 0, 4);
  return start === "89504e47" ? "png" : start.startsWith("ffd8ff") ? "jpeg" : undefined;
}
