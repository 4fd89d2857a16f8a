import { checkRange, checkVersion, Damage, wrongLength } from "../damage.js";
import { type EggMap, ENTRY, emptyLayers, LAYERS, MAX_ELEMENTS, MAX_SIDE, viewOf } from "../model.js";

const HEADER = 9;
const CELL = 4 * LAYERS;
export const MAX_GRID_BYTES = HEADER + CELL * MAX_SIDE * MAX_SIDE;

type Grid = Pick<EggMap, "width" | "height" | "layers">;

export function checkSize(width: number, height: number): void {
  checkRange(`${ENTRY.grid}, byte 1`, "the number of columns", width, 1, MAX_SIDE);
  checkRange(`${ENTRY.grid}, byte 5`, "the number of rows", height, 1, MAX_SIDE);
}

function strayElement(element: number, count: number, x: number, y: number, z: number, at: number): Damage {
  const place = `${ENTRY.grid}, byte ${at}: the cell at column ${x}, row ${y}, Z-index ${z}`;
  return new Damage("out-of-range", `${place} holds element ${element}, and should hold from -1 to ${count - 1}`);
}

/** The file goes column by column, and the model row by row. */
export function readGrid(bytes: Uint8Array, elementCount = MAX_ELEMENTS): Grid {
  checkVersion(ENTRY.grid, bytes[0] ?? 0, 0);
  if (bytes.length < HEADER) throw wrongLength(ENTRY.grid, bytes.length, HEADER, "to hold even its header");
  const data = viewOf(bytes);
  const [width, height] = [data.getInt32(1, true), data.getInt32(5, true)];
  checkSize(width, height);
  const length = HEADER + CELL * width * height;
  if (bytes.length !== length) throw wrongLength(ENTRY.grid, bytes.length, length, `for ${width} x ${height} cells`);

  const layers = emptyLayers(width, height);
  for (let x = 0, at = HEADER; x < width; x++) {
    for (let y = 0; y < height; y++) {
      for (let z = 0; z < LAYERS; z++, at += 4) {
        const element = data.getInt32(at, true);
        if (element === -1) continue;
        if (element < 0 || element >= elementCount) throw strayElement(element, elementCount, x, y, z, at);
        (layers[z] as Int16Array)[y * width + x] = element;
      }
    }
  }
  return { width, height, layers };
}

export function writeGrid({ width, height, layers }: Grid, elementCount: number): Uint8Array {
  checkSize(width, height);
  if (layers.length !== LAYERS || layers.some((layer) => layer.length !== width * height)) {
    throw new Damage("out-of-range", `a map has ${LAYERS} layers of ${width} x ${height} cells`);
  }
  // Every byte of -1 is 0xff.
  const bytes = new Uint8Array(HEADER + CELL * width * height).fill(0xff, HEADER);
  const data = viewOf(bytes);
  data.setInt32(1, width, true);
  data.setInt32(5, height, true);
  for (const [z, layer] of layers.entries()) {
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const element = layer[cell] as number;
        if (element === -1) continue;
        const at = HEADER + CELL * (x * height + y) + 4 * z;
        if (element < 0 || element >= elementCount) throw strayElement(element, elementCount, x, y, z, at);
        data.setInt32(at, element, true);
      }
    }
  }
  return bytes;
}
