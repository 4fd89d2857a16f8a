import { addElements, type EggMap, encodeEggMap } from "@gridcade/eggmap";
import type { WorkingMap } from "./working-map.js";

/** A map as it is sent to a worker. */
export interface Snapshot extends Omit<EggMap, "layers"> {
  /** None for an empty one. */
  readonly layers: readonly (Int16Array | undefined)[];
  /** The pictures of the last elements, which `sheet` lacks. */
  readonly added: readonly Uint8Array[];
}

export function pack({ opened, grid, view, before: { elements, pictures, meta } }: WorkingMap): Snapshot {
  const { width, height } = grid;
  const layers = grid.committed.map((layer, z) => (grid.used[z] ? layer : undefined));
  return { ...opened, width, height, layers, view, elements, meta, added: pictures.slice(opened.elements.length) };
}

/** Enough to check and play, but not to draw or write. */
export function unpack(snapshot: Snapshot): EggMap {
  const empty = new Int16Array(snapshot.width * snapshot.height).fill(-1);
  return { ...snapshot, layers: snapshot.layers.map((layer) => layer ?? empty) };
}

export function encode(snapshot: Snapshot): Uint8Array {
  const { elements, added } = snapshot;
  const first = elements.length - added.length;
  const map = { ...unpack(snapshot), elements: elements.slice(0, first) };
  const news = added.map((pixels, index) => ({ ...elements[first + index], pixels }));
  if (news.length > 0) addElements(map, news);
  return encodeEggMap(map);
}
