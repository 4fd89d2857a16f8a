import type { EggMap, Element, Passage } from "@gridcade/eggmap";
import { drawingOf } from "@gridcade/game-egg-hunter/maps";
import type { Cell, Size } from "../area.js";

export interface Picture extends Size {
  /** RGBA, row by row. Never changed, so it can key a cache of textures. */
  readonly pixels: Uint8Array;
}

/**
 * A picture and the properties that it starts with. It becomes an element of a map when first painted there. To paint
 * it with other properties, spread it: `{ ...tile, z: 6 }`.
 */
export interface Tile extends Picture, Readonly<Element> {
  /** Of the kit's tiles only, such as `oak-top`. */
  readonly name?: string;
  /** Its further frames, if it is animated. */
  readonly frames?: readonly Tile[];
}

/** A block of tiles on any number of layers. It owes nothing to the map that it came from. */
export interface Stamp extends Size {
  readonly tiles: readonly Tile[];
  /** Cells go row by row, and index `tiles`; -1 leaves the map as it is. With no `z`, each tile goes on its own. */
  readonly planes: readonly { readonly z?: number; readonly cells: Int16Array }[];
  /** The cell that is under the pointer; the top left one by default. */
  readonly handle?: Cell;
  /** From its top left. So is a target that names no map and is not `outside`, and it moves with the stamp. */
  readonly passages?: readonly (Passage & { readonly outside?: boolean })[];
  /** Names the document that it was copied from: `outside` targets mean nothing in another. */
  readonly origin?: string;
}

/** A stamp from rows of tiles, such as a block picked in a sheet. */
export function stampOf(rows: readonly (readonly (Tile | undefined)[])[]): Stamp {
  const width = Math.max(1, ...rows.map((row) => row.length));
  const height = Math.max(1, rows.length);
  const tiles: Tile[] = [];
  const cells = new Int16Array(width * height).fill(-1);
  for (const [y, row] of rows.entries()) {
    for (const [x, tile] of row.entries()) if (tile) cells[y * width + x] = tiles.push(tile) - 1;
  }
  return { width, height, tiles, planes: [{ cells }] };
}

/** Enlarges with hard edges, as pixel art wants, and shrinks by averaging. */
export function scaled(picture: Picture, width: number, height: number): Uint8Array {
  const { pixels } = picture;
  if (picture.width === width && picture.height === height) return pixels;
  const result = new Uint8Array(4 * width * height);
  const span = (at: number, from: number, to: number): [number, number] => {
    const first = Math.floor((at * from) / to);
    return [first, Math.max(first + 1, Math.floor(((at + 1) * from) / to))];
  };
  for (let y = 0; y < height; y++) {
    const [top, bottom] = span(y, picture.height, height);
    for (let x = 0; x < width; x++) {
      const [left, right] = span(x, picture.width, width);
      let [red, green, blue, weight] = [0, 0, 0, 0];
      for (let row = top; row < bottom; row++) {
        for (let at = 4 * (row * picture.width + left); at < 4 * (row * picture.width + right); at += 4) {
          // By opacity, or the colour of unseen pixels would darken every edge.
          const alpha = pixels[at + 3] as number;
          red += (pixels[at] as number) * alpha;
          green += (pixels[at + 1] as number) * alpha;
          blue += (pixels[at + 2] as number) * alpha;
          weight += alpha;
        }
      }
      const mean = [red / weight, green / weight, blue / weight, weight / ((bottom - top) * (right - left))];
      if (weight > 0) result.set(mean.map(Math.round), 4 * (y * width + x));
    }
  }
  return result;
}

export function samePixels(a: Uint8Array, b: Uint8Array): boolean {
  if (a === b) return true;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}

/** A map's elements as tiles, each with its frames. */
export function tilesOf(
  { elements, meta, tileWidth, tileHeight }: Pick<EggMap, "elements" | "meta" | "tileWidth" | "tileHeight">,
  pictures: readonly Uint8Array[],
): Tile[] {
  const stills = elements.map((element, index): Tile => {
    const name = drawingOf(element);
    const pixels = pictures[index] as Uint8Array;
    return { ...element, ...(name && { name }), width: tileWidth, height: tileHeight, pixels };
  });
  return stills.map((tile, index) => {
    const frames = meta.animations?.[index]?.flatMap((frame) => stills[frame] ?? []);
    return frames ? { ...tile, frames } : tile;
  });
}
