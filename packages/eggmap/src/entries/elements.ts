import { checkRange, checkVersion, Damage, wrongLength } from "../damage.js";
import {
  type EggMap,
  ELEMENT_TYPES,
  type Element,
  type ElementType,
  ENTRY,
  LAYERS,
  MAX_ELEMENTS,
  MAX_TILE_SIDE,
  viewOf,
} from "../model.js";

const HEADER = 9;
/** Version 1 adds a byte for the type. */
const recordSize = (version: number): number => 10 + version;
export const MAX_ELEMENTS_BYTES = HEADER + recordSize(1) * MAX_ELEMENTS;

export type ElementTable = Pick<EggMap, "tileWidth" | "tileHeight" | "elements">;

export function checkTileSize(tileWidth: number, tileHeight: number): void {
  checkRange(`${ENTRY.elements}, byte 1`, "the width of a tile", tileWidth, 1, MAX_TILE_SIDE);
  checkRange(`${ENTRY.elements}, byte 5`, "the height of a tile", tileHeight, 1, MAX_TILE_SIDE);
}

function checkCount(count: number): void {
  if (count > MAX_ELEMENTS)
    throw new Damage(
      "too-many-elements",
      `${ENTRY.elements}: it has ${count} elements, past the limit of ${MAX_ELEMENTS}`,
    );
}

function checkElement(index: number, at: number, z: number, type: number): void {
  checkRange(`${ENTRY.elements}, byte ${at + 8}`, `the Z-index of element ${index}`, z, 0, LAYERS - 1);
  checkRange(`${ENTRY.elements}, byte ${at + 10}`, `the type of element ${index}`, type, 0, ELEMENT_TYPES.length - 1);
}

export function readElements(bytes: Uint8Array): ElementTable {
  const version = bytes[0] ?? 0;
  checkVersion(ENTRY.elements, version, 1);
  const size = recordSize(version);
  const count = Math.max(0, Math.ceil((bytes.length - HEADER) / size));
  if (bytes.length !== HEADER + count * size) {
    throw wrongLength(ENTRY.elements, bytes.length, HEADER + count * size, `for a header and ${count} elements`);
  }
  checkCount(count);
  const data = viewOf(bytes);
  const [tileWidth, tileHeight] = [data.getInt32(1, true), data.getInt32(5, true)];
  checkTileSize(tileWidth, tileHeight);
  const elements = Array.from({ length: count }, (_, index): Element => {
    const at = HEADER + index * size;
    const [z, type] = [data.getUint8(at + 8), version === 0 ? 0 : data.getUint8(at + 10)];
    checkElement(index, at, z, type);
    return {
      sourceIndex: data.getInt32(at, true),
      sourceSheet: data.getInt32(at + 4, true),
      z,
      blocking: data.getUint8(at + 9) !== 0,
      type: ELEMENT_TYPES[type] as ElementType,
    };
  });
  return { tileWidth, tileHeight, elements };
}

/** Always as version 1, which is what the original writes. */
export function writeElements({ tileWidth, tileHeight, elements }: ElementTable): Uint8Array {
  checkTileSize(tileWidth, tileHeight);
  checkCount(elements.length);
  const bytes = new Uint8Array(HEADER + recordSize(1) * elements.length);
  const data = viewOf(bytes);
  data.setUint8(0, 1);
  data.setInt32(1, tileWidth, true);
  data.setInt32(5, tileHeight, true);
  for (const [index, { sourceIndex, sourceSheet, z, blocking, type }] of elements.entries()) {
    const at = HEADER + index * recordSize(1);
    checkElement(index, at, z, ELEMENT_TYPES.indexOf(type));
    data.setInt32(at, sourceIndex, true);
    data.setInt32(at + 4, sourceSheet, true);
    bytes.set([z, blocking ? 1 : 0, ELEMENT_TYPES.indexOf(type)], at + 8);
  }
  return bytes;
}
