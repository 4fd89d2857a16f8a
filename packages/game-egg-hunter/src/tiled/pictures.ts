import { type Element, readTiles } from "@gridcade/eggmap";
import { sizeOfPng } from "@gridcade/eggmap/internal";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** RGBA, row by row. */
export interface Picture extends Size {
  readonly pixels: Uint8Array;
}

/** The top bits of a cell. The fourth turns hexagons, and Tiled ignores it on square cells. */
const FLIP = { across: 0x80000000, down: 0x40000000, diagonal: 0x20000000 } as const;
export const FLIPS = 0xe0000000;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** Of a PNG that has been checked. Pixels of the colour `key`, as 0xRRGGBB, become clear. */
export function decodePng(png: Uint8Array, key?: number): Picture | undefined {
  const { width, height } = sizeOfPng(png);
  const whole = { sheet: png, tileWidth: width, tileHeight: height, elements: [{} as Element] };
  const [pixels] = readTiles(whole) ?? [];
  if (!pixels) return undefined;
  const colours = viewOf(pixels);
  for (let at = 0; key !== undefined && at < pixels.length; at += 4) {
    if (colours.getUint32(at) === key * 256 + 255) colours.setUint32(at, 0);
  }
  return { width, height, pixels };
}

/** What lies outside the picture is clear. */
export function crop(picture: Picture, left: number, top: number, { width, height }: Size): Picture {
  const pixels = new Uint8Array(4 * width * height);
  const across = Math.min(width, picture.width - left);
  for (let y = Math.max(0, -top); across > 0 && y < Math.min(height, picture.height - top); y++) {
    const start = 4 * ((top + y) * picture.width + left);
    pixels.set(picture.pixels.subarray(start, start + 4 * across), 4 * y * width);
  }
  return { width, height, pixels };
}

/** In Tiled's order: the diagonal first. */
export function flip(picture: Picture, flips: number): Picture {
  if (flips === 0) return picture;
  const turned = (flips & FLIP.diagonal) !== 0;
  const [width, height] = turned ? [picture.height, picture.width] : [picture.width, picture.height];
  const [from, to] = [new Uint32Array(picture.pixels.buffer), new Uint32Array(width * height)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const column = flips & FLIP.across ? width - 1 - x : x;
      const row = flips & FLIP.down ? height - 1 - y : y;
      to[y * width + x] = from[turned ? column * picture.width + row : row * picture.width + column] as number;
    }
  }
  return { width, height, pixels: new Uint8Array(to.buffer) };
}

export function overlay(under: Uint8Array, over: Uint8Array): Uint8Array {
  const pixels = new Uint8Array(under.length);
  for (let at = 0; at < pixels.length; at += 4) {
    const top = over[at + 3] as number;
    const below = ((under[at + 3] as number) * (255 - top)) / 255;
    for (let channel = at; channel < at + 3; channel++) {
      const sum = (over[channel] as number) * top + (under[channel] as number) * below;
      pixels[channel] = Math.round(sum / (top + below || 1));
    }
    pixels[at + 3] = Math.round(top + below);
  }
  return pixels;
}

export const isClear = (pixels: Uint8Array): boolean => pixels.every((byte, at) => at % 4 !== 3 || byte === 0);
