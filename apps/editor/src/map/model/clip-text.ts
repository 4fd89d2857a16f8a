import { createEggMap, decodeEggMap, readTiles } from "@gridcade/eggmap";
import { ALL_LAYERS, copy } from "./edits/selection.js";
import { Stamper } from "./edits/stamper.js";
import type { Stamp } from "./sheets/tile.js";
import { encode, pack } from "./snapshot.js";
import { WorkingMap } from "./working-map.js";

const PREFIX = "data:application/x-ehm;base64,";
const NO_KIT = { tiles: new Map() };

/** A stamp as a small map of its own, with the elements and the pictures that it needs. */
export function clipToBytes(stamp: Stamp): Uint8Array {
  const { width, height, tiles, passages, origin } = stamp;
  const map = createEggMap({ width, height, tileWidth: tiles[0]?.width, tileHeight: tiles[0]?.height });
  const working = new WorkingMap(map, [], NO_KIT);
  const corner = { x: 0, y: 0 };
  new Stamper(working, { ...stamp, handle: corner, passages: [] }, false).along([corner], corner);
  working.settle();
  const meta = { ...working.header.meta, passages: [...(passages ?? [])], origin };
  working.revise({ meta });
  working.commit();
  return encode(pack(working));
}

/** A copied selection for the system's clipboard, and so for other tabs. */
export function clipToText(stamp: Stamp): string {
  return PREFIX + btoa(Array.from(clipToBytes(stamp), (byte) => String.fromCharCode(byte)).join(""));
}

/** Nothing if the text is anything else. */
export function clipFromText(text: string): Stamp | undefined {
  if (!text.startsWith(PREFIX)) return undefined;
  let binary: string;
  try {
    binary = atob(text.slice(PREFIX.length));
  } catch {
    return undefined;
  }
  return clipFromBytes(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
}

/** Nothing if they are damaged. */
export function clipFromBytes(bytes: Uint8Array): Stamp | undefined {
  const { map } = decodeEggMap(bytes);
  const pictures = map && readTiles(map);
  if (!map || !pictures) return undefined;
  const whole = { x: 0, y: 0, width: map.width, height: map.height, layers: ALL_LAYERS, wrap: false };
  const origin = "origin" in map.meta ? String(map.meta.origin) : undefined;
  return { ...copy(new WorkingMap(map, pictures, NO_KIT), whole), passages: map.meta.passages, origin };
}
