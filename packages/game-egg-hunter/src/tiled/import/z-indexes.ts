import { TOP_Z } from "../limits.js";
import type { Layer } from "./layers.js";

/** What a layer's tiles ask for. */
export interface Needs {
  /** Some have no Z-index of their own. */
  readonly room: boolean;
  /** Some are eggs or characters, so the layers above are drawn over those. */
  readonly things: boolean;
}

// The player walks only where Z-index 1 has a tile, and anything on 5 is an obstacle.
const USUAL = [1, 2, 3, 6, 7, 8, 9, 10];
const CROWDED = [1, 2, 3, 4, 6, 7, 8, 9, 10];
const BACKDROP = /^(?:backdrop|sea|ocean|océan|mer)\b/i;
const FOREGROUND = /\b(?:foreground|over|overhead|above|roofs?|canopy|premier plan|toits?)\b/i;

/** The Z-index of each layer: its own, or the next that keeps the order in which Tiled draws. */
export function chooseZIndexes(layers: readonly Layer[], needs: readonly Needs[]): number[] {
  const tileLayers = layers.filter(({ isObjects }) => !isObjects);
  const isOneEach = tileLayers.length === TOP_Z + 1 && layers.every(({ traits }) => traits.z === undefined);
  const wanting = needs.filter(({ room }) => room).length;
  const free = wanting > USUAL.length ? CROWDED : USUAL;
  let last = -1;
  return layers.map((layer, index) => {
    const { room, things } = needs[index] as Needs;
    const own = isOneEach && !layer.isObjects ? tileLayers.indexOf(layer) : layer.traits.z;
    const isBackdrop = last < 0 && wanting > 1 && BACKDROP.test(layer.name);
    const after = last > 0 && FOREGROUND.test(layer.name) ? Math.max(last, 5) : last;
    const next = isBackdrop ? 0 : (free.find((z) => z > after) ?? TOP_Z);
    const ceiling = layers.slice(index + 1).find(({ traits }) => traits.z !== undefined)?.traits.z ?? TOP_Z;
    const z = own ?? (next > ceiling && last >= 0 ? last : next);
    if (own !== undefined || room) last = z;
    if (own === undefined && things && last > 0 && ceiling > 5) last = Math.max(last, 5);
    return z;
  });
}
