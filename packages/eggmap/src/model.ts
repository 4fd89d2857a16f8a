import type { Meta } from "./meta.js";

/** In the order of their numbers in a file. */
export const ELEMENT_TYPES = [
  "decor",
  "egg",
  "player",
  "duck",
  "passage",
  "incubator",
  "ufo",
  "water",
  "boat",
  "train",
  "rail",
] as const;
/** What an element is to the game. `decor` is anything that only stands there. */
export type ElementType = (typeof ELEMENT_TYPES)[number];

/** A tile of the map's sprite sheet, with its properties. */
export interface Element {
  /** Where the original editor took the picture from. */
  sourceIndex: number;
  sourceSheet: number;
  /** The layer that it is painted on, from 0 to 10. */
  z: number;
  blocking: boolean;
  type: ElementType;
}

/** The cell that the editor was looking at, and its zoom. */
export interface EditorView {
  column: number;
  row: number;
  zoom: number;
}

/** A map, as plain data to change in place. A change of size takes `resizeEggMap`. */
export interface EggMap {
  readonly width: number;
  readonly height: number;
  /** One for each Z-index. A cell is at `y * width + x`, and holds an index in `elements`, or -1. */
  readonly layers: readonly Int16Array[];
  readonly tileWidth: number;
  readonly tileHeight: number;
  elements: Element[];
  /** A PNG. Element `n` is its `n`-th tile, left to right then top to bottom. */
  sheet: Uint8Array;
  /** Where the editor was looking. */
  view: EditorView;
  /** What the original format has no room for. The original's editor drops it, so a map must play without. */
  meta: Meta;
  /** The archive's other entries, by name. */
  extras: Map<string, Uint8Array>;
  /** The codec's own: keep it in a copy, and read nothing from it. By it, an unchanged entry keeps its very bytes. */
  readonly asRead?: Readonly<Record<string, Uint8Array | undefined>>;
}

export const ENTRY = {
  sheet: "spritesheet.png",
  elements: "spritesheet.dat",
  grid: "map.dat",
  view: "leveleditor.dat",
  meta: "gridcade.json",
} as const;

export const LAYERS = 11;
export const MAX_SIDE = 1000;
export const MAX_ELEMENTS = 32_767;
export const MAX_TILE_SIDE = 1024;
/** The most elements, at the usual 64 x 64. */
export const MAX_SHEET_PIXELS = 2 ** 27;
/** The original shrinks a sheet with a side longer than the device's texture, and then cuts its tiles wrongly. */
export const MAX_PORTABLE_SHEET_SIDE = 8192;
/** A larger file is refused unread. */
export const MAX_FILE_BYTES = 64 * 1024 * 1024;
export const MAX_INFLATED_BYTES = 128 * 1024 * 1024;

/** The Z-index that elements of a type belong on. Decor has none. */
export function homeZ(type: ElementType): number | undefined {
  return type === "decor" ? undefined : type === "water" ? 2 : type === "rail" ? 3 : type === "egg" ? 4 : 5;
}

export function emptyLayers(width: number, height: number): Int16Array[] {
  return Array.from({ length: LAYERS }, () => new Int16Array(width * height).fill(-1));
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
