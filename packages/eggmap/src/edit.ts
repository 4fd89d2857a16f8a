import { asCallersMistake, checkRange } from "./damage.js";
import { viewWithin } from "./entries/editor-view.js";
import { checkTileSize } from "./entries/elements.js";
import { checkSize } from "./entries/grid.js";
import { type EggMap, ELEMENT_TYPES, type Element, emptyLayers, homeZ, LAYERS, MAX_ELEMENTS } from "./model.js";
import { readTiles, writeSheet } from "./tiles.js";

/** The original editor looks a source sheet up unguarded, so ours claim its first, at indices that it never uses. */
const OWN_SOURCE = { sheet: 0, firstIndex: 100_000 };

/** By default, decor on Z-index 1 that does not block; a typed element is on its home Z-index, and blocks unless a rail. */
export interface NewElement extends Partial<Element> {
  /** RGBA, row by row, of the map's tile size: the `data` of an `ImageData` will do. */
  readonly pixels: Uint8Array | Uint8ClampedArray;
}

/** An empty map. Keep the tiles at 64 x 64 if the original editor is to add to it. */
export function createEggMap(size: { width: number; height: number; tileWidth?: number; tileHeight?: number }): EggMap {
  const { width, height, tileWidth = 64, tileHeight = 64 } = size;
  asCallersMistake("createEggMap", () => {
    checkSize(width, height);
    checkTileSize(tileWidth, tileHeight);
  });
  return {
    width,
    height,
    tileWidth,
    tileHeight,
    layers: emptyLayers(width, height),
    elements: [],
    sheet: writeSheet([], tileWidth, tileHeight),
    view: { column: 0, row: 0, zoom: 1 },
    meta: {},
    extras: new Map(),
  };
}

/** Adds elements, and gives their indices. The sheet is written again, so add many at a time. */
export function addElements(map: EggMap, added: readonly NewElement[]): number[] {
  const { tileWidth, tileHeight, elements } = map;
  const tiles = readTiles(map);
  if (!tiles) throw new TypeError("addElements: the map's sheet cannot be read");
  if (elements.length + added.length > MAX_ELEMENTS)
    throw new TypeError(`addElements: a map has at most ${MAX_ELEMENTS} elements`);
  if (added.some(({ pixels }) => pixels.length !== 4 * tileWidth * tileHeight)) {
    throw new TypeError(`addElements: pixels should be ${tileWidth} x ${tileHeight} RGBA`);
  }
  for (const { type = "decor", z = 0 } of added) {
    if (!ELEMENT_TYPES.includes(type))
      throw new TypeError(`addElements: there is no type ${type}; the types are ${ELEMENT_TYPES.join(", ")}`);
    if (!map.layers[z]) throw new TypeError(`addElements: a Z-index is from 0 to ${LAYERS - 1}; got ${z}`);
  }
  map.sheet = writeSheet([...tiles, ...added.map(({ pixels }) => pixels)], tileWidth, tileHeight);
  return added.map(({ type = "decor", ...given }) => {
    const { z = homeZ(type) ?? 1, blocking = type !== "decor" && type !== "rail" } = given;
    const { sourceSheet = OWN_SOURCE.sheet, sourceIndex = OWN_SOURCE.firstIndex + elements.length } = given;
    return elements.push({ sourceIndex, sourceSheet, z, blocking, type }) - 1;
  });
}

function layerFor(name: string, map: EggMap, x: number, y: number, z: number): Int16Array {
  asCallersMistake(name, () => {
    checkRange("a cell", "the column", x, 0, map.width - 1);
    checkRange("a cell", "the row", y, 0, map.height - 1);
    checkRange("a cell", "the Z-index", z, 0, LAYERS - 1);
  });
  return map.layers[z] as Int16Array;
}

/** The index of the element in a cell, or -1. For a loop over many cells, read `map.layers` itself. */
export function elementAt(map: EggMap, x: number, y: number, z: number): number {
  return layerFor("elementAt", map, x, y, z)[y * map.width + x] as number;
}

/** Paints an element on its own Z-index, or on `z`. To erase, give -1 and a `z`. */
export function setCell(map: EggMap, x: number, y: number, element: number, z = map.elements[element]?.z): void {
  if (z === undefined || (element !== -1 && !map.elements[element])) {
    throw new TypeError(
      `setCell: give one of the map's ${map.elements.length} elements, or -1 and a Z-index; got ${element}`,
    );
  }
  layerFor("setCell", map, x, y, z)[y * map.width + x] = element;
}

/** A copy of another size, with the old top-left cell at (`left`, `top`). Passages move with their cells. */
export function resizeEggMap(
  map: EggMap,
  size: { width: number; height: number; left?: number; top?: number },
): EggMap {
  const { width, height, left = 0, top = 0 } = size;
  asCallersMistake("resizeEggMap", () => checkSize(width, height));
  if (!Number.isInteger(left) || !Number.isInteger(top))
    throw new TypeError("resizeEggMap: left and top are whole numbers");
  const layers = emptyLayers(width, height);
  const [first, end] = [Math.max(0, -left), Math.min(map.width, width - left)];
  for (const [z, layer] of map.layers.entries()) {
    for (let y = Math.max(0, -top); y < Math.min(map.height, height - top) && first < end; y++) {
      layers[z]?.set(layer.subarray(y * map.width + first, y * map.width + end), (y + top) * width + first + left);
    }
  }
  const moved = <Place extends { x: number; y: number }>(place: Place): Place => ({
    ...place,
    x: place.x + left,
    y: place.y + top,
  });
  const inside = ({ x, y }: { x: number; y: number }): boolean => x >= 0 && y >= 0 && x < width && y < height;
  const { elements, meta } = structuredClone({ elements: map.elements, meta: map.meta });
  meta.passages &&= meta.passages
    .map((passage) => ({ ...moved(passage), to: passage.to.map ? passage.to : moved(passage.to) }))
    .filter((passage) => inside(passage) && (passage.to.map || inside(passage.to)));
  const view = viewWithin({ ...map.view, column: map.view.column + left, row: map.view.row + top }, width, height);
  return { ...map, width, height, layers, elements, meta, view, extras: new Map(map.extras) };
}

/** Of several players, the last in the file, which goes column by column. */
export function findPlayer({ width, layers, elements }: EggMap): { x: number; y: number; element: number } | undefined {
  const isPlayer = Uint8Array.from(elements, ({ type }) => (type === "player" ? 1 : 0));
  let last: ReturnType<typeof findPlayer>;
  for (const layer of isPlayer.includes(1) ? layers : []) {
    for (let cell = 0; cell < layer.length; cell++) {
      const element = layer[cell] as number;
      if (element < 0 || !isPlayer[element]) continue;
      const [x, y] = [cell % width, Math.floor(cell / width)];
      if (!last || x > last.x || (x === last.x && y >= last.y)) last = { x, y, element };
    }
  }
  return last;
}
