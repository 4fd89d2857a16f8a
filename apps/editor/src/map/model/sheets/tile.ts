import type { EggMap, Element, Passage } from "@gridcade/eggmap";
import { drawingOf } from "@gridcade/game-egg-hunter/maps";
import type { Cell, Size } from "../area.js";
import type { Picture } from "./picture.js";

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

/** A block of tiles on any number of layers. It holds no reference to the map that it came from. */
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
