import { BadStream } from "../archive/inflate.js";
import { Damage } from "../damage.js";
import { ENTRY } from "../model.js";
import { badImage, openPng } from "../png/chunks.js";
import type { ElementTable } from "./elements.js";

/** Checks that the sheet is a whole PNG with a tile for each element. Its pixels are counted, and not kept. */
export function checkSheet(bytes: Uint8Array, table: ElementTable | undefined): void {
  const { width, height, size, inflate } = openPng(bytes);
  try {
    for (const chunks = inflate(); !chunks.next().done; );
  } catch (error) {
    if (!(error instanceof BadStream)) throw error;
    throw badImage(33, `its pixels should unpack to ${size} bytes, and do not: ${error.message}`);
  }
  if (!table) return;

  const { tileWidth, tileHeight, elements } = table;
  const tiles = Math.floor(width / tileWidth) * Math.floor(height / tileHeight);
  if (tiles >= elements.length) return;
  const holds = `at ${width} x ${height} it holds ${tiles} tiles of ${tileWidth} x ${tileHeight}`;
  throw new Damage(
    "image-too-small",
    `${ENTRY.sheet}: ${holds}, and should hold ${elements.length}, one for each element`,
  );
}

/** Why these bytes are no whole PNG within the limits; nothing if they are one. */
export function sheetFault(bytes: Uint8Array): string | undefined {
  try {
    checkSheet(bytes, undefined);
    return undefined;
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    return error.message.slice(ENTRY.sheet.length + 2);
  }
}
