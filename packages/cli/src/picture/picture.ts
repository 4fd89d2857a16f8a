import type { Surface } from "@gridcade/render-loop";
import { type Bitmap, blankBitmap, type Size } from "./bitmap.js";
import { encodePng } from "./png.js";
import { resize } from "./resample.js";
import { SoftwareSurface } from "./software-surface.js";
import type { StampStore } from "./stamp-store.js";

const BAND_PIXELS = 1024 * 1024;
/** Bounds the calls that a band holds when tiles are tiny. */
const BAND_TILE_ROWS = 8;
/** The file is held in memory until it is written whole. */
const MAX_PNG_BYTES = 96 * 1024 * 1024;

/** What a level or a map gives to be pictured. */
export interface Subject {
  /** In tiles. */
  readonly size: Size;
  /** The surface units that a tile takes; one each way by default. */
  readonly cell?: Size;
  /** In pixels, when no other size is asked for. */
  readonly tile: Size;
  /** When no other is asked for: a picture with a side past `above` pixels is scaled to fit `fit`. */
  readonly limit: { readonly above: number; readonly fit: number };
  readonly stamps: StampStore;
  /** The image files that it is drawn from, which no output may be. */
  readonly pictures?: readonly string[];
  /** What the picture leaves out, if anything. */
  readonly note?: string;
  draw(surface: Surface): void;
}

export interface SizeOptions {
  readonly tileSize?: number;
  readonly maxSize?: number;
}

export interface Picture extends Size {
  readonly png: Uint8Array;
  /** How it differs from what was asked for. */
  readonly notes: readonly string[];
}

function* bandsOf({ size, cell, stamps, draw }: Subject, unit: Size): Generator<Bitmap> {
  const [width, height] = [size.width * unit.width, size.height * unit.height];
  const rows = Math.min(Math.ceil(BAND_PIXELS / width), BAND_TILE_ROWS * unit.height);
  for (let top = 0; top < height; top += rows) {
    const surface = new SoftwareSurface(stamps, { size, cell, unit, top, height: Math.min(rows, height - top) });
    draw(surface);
    yield surface.finish();
  }
}

function joined(bands: Iterable<Bitmap>, { width, height }: Size): Bitmap {
  const whole = blankBitmap(width, height);
  let at = 0;
  for (const { pixels } of bands) {
    whole.pixels.set(pixels, at);
    at += pixels.length;
  }
  return whole;
}

/** The same shape at another width, to the nearest pixel. */
function atWidth(shape: Size, width: number): Size {
  return { width, height: Math.max(1, Math.round((shape.height * width) / shape.width)) };
}

/** Tiles stay a whole number of pixels, so that all are alike and none shows a seam. */
function fitted(subject: Subject, wanted: Size, side: number): Size & { bands: Iterable<Bitmap> } {
  const sizeAt = (unit: Size): Size => ({
    width: subject.size.width * unit.width,
    height: subject.size.height * unit.height,
  });
  const longest = ({ width, height }: Size): number => Math.max(width, height);
  let unit = wanted;
  while (unit.width > 1 && longest(sizeAt(unit)) > side) unit = atWidth(subject.tile, unit.width - 1);
  while (unit.height > 1 && longest(sizeAt(unit)) > side) unit = { width: 1, height: unit.height - 1 };
  const size = sizeAt(unit);
  if (longest(size) <= side) return { ...size, bands: bandsOf(subject, unit) };

  // Even a pixel a tile is too much.
  const shrunk = (length: number): number => Math.max(1, Math.round((length * side) / longest(size)));
  const small = resize(joined(bandsOf(subject, unit), size), shrunk(size.width), shrunk(size.height));
  return { width: small.width, height: small.height, bands: [small] };
}

export async function takePicture(subject: Subject, options: SizeOptions, maxBytes = MAX_PNG_BYTES): Promise<Picture> {
  const { size, tile, limit, note } = subject;
  const wanted = atWidth(tile, options.tileSize ?? tile.width);
  const [fullWidth, fullHeight] = [size.width * wanted.width, size.height * wanted.height];
  const above = options.maxSize ?? limit.above;
  let side = options.maxSize ?? (Math.max(fullWidth, fullHeight) > above ? limit.fit : above);
  let cause = `past ${above} px a side${options.maxSize ? "" : " (--max-size changes that)"}`;
  for (;;) {
    const { width, height, bands } = fitted(subject, wanted, side);
    const png = await encodePng({ width, height }, bands, maxBytes);
    if (png) {
      const notes = note ? [note] : [];
      if (width < fullWidth || height < fullHeight)
        notes.push(`scaled down to ${width} x ${height} px: ${fullWidth} x ${fullHeight} is ${cause}`);
      return { width, height, png, notes };
    }
    side = Math.ceil(Math.max(width, height) / 2);
    cause = `too much for a file of at most ${Math.ceil(maxBytes / 1024 / 1024)} MiB`;
  }
}
