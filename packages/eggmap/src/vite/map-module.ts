import { jsonExpression } from "@gridcade/vite-import";
import type { EggMap } from "../model.js";

/** What undoes `bytesExpression` and `packed`, in the page. */
const UNPACKING = `
function bytes(base64) {
  const text = atob(base64);
  const all = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) all[at] = text.charCodeAt(at);
  return all;
}
function layer(length, packed) {
  const cells = new Int16Array(length);
  for (let at = 0, cell = 0, element = -1; cell < length; ) {
    let number = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      number |= (packed[at] & 127) << shift;
      more = packed[at++] > 127;
    }
    if (number & 1) cells.fill(element, cell, (cell += number >> 1));
    else cells[cell++] = element = (number >> 1) - 1;
  }
  return cells;
}`;

/**
 * Run-length coding, since a large map has eleven million cells, most of them empty. An even number is the next cell's
 * element, and an odd one repeats the last. A number takes seven bits a byte.
 */
function packed(layer: Int16Array): Uint8Array {
  const bytes: number[] = [];
  for (let cell = 0, element = -1; cell < layer.length; ) {
    const first = cell;
    while (layer[cell] === element) cell++;
    let number = 2 * (cell - first) + 1;
    if (cell === first) {
      element = layer[cell++] as number;
      number = 2 * (element + 1);
    }
    for (; number > 127; number >>= 7) bytes.push(128 | (number & 127));
    bytes.push(number);
  }
  return Uint8Array.from(bytes);
}

function bytesExpression(bytes: Uint8Array | undefined): string {
  return bytes ? `bytes("${Buffer.from(bytes).toString("base64")}")` : "undefined";
}

function entriesExpression(entries: Iterable<readonly [string, Uint8Array | undefined]>): string {
  return `[${Array.from(entries, ([name, bytes]) => `[${JSON.stringify(name)}, ${bytesExpression(bytes)}]`)}]`;
}

/** The source of a module whose default export equals this map. */
export function moduleOf({ layers, sheet, extras, asRead = {}, ...plain }: EggMap): string {
  return `${UNPACKING}
export default {
  ...${jsonExpression(plain)},
  layers: [${layers.map((layer) => `layer(${layer.length}, ${bytesExpression(packed(layer))})`)}],
  sheet: ${bytesExpression(sheet)},
  extras: new Map(${entriesExpression(extras)}),
  asRead: Object.fromEntries(${entriesExpression(Object.entries(asRead))}),
};`;
}
