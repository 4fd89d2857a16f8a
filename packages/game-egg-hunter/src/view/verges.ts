import type { EggMap } from "@gridcade/eggmap";
import { cellIndex } from "@gridcade/grid-collision";
import type { Surface } from "@gridcade/render-loop";
import { NEIGHBOURS } from "../rules/terrains.js";
import { LANDS, landsOf } from "./lands.js";

const GROUND = 1;

/**
 * Lets grass spill over the sand beside it, and snow over both. It is worked out as the map is drawn, because a cell
 * has no Z-index to spare between its ground and a trail or a pond.
 */
export function drawVerges(surface: Surface, map: EggMap, x: number, y: number): void {
  const { kinds } = landsOf(map);
  const shape = { width: map.width, height: map.height, wrap: true };
  const kindAt = (byX: number, byY: number): number =>
    kinds[map.layers[GROUND]?.[cellIndex(shape, x + byX, y + byY)] ?? -1] ?? -1;
  const own = kindAt(0, 0);
  if (own < 0) return;
  const around = NEIGHBOURS.map(([byX, byY]) => kindAt(byX, byY));
  for (let kind = own + 1; kind < LANDS.length; kind++) {
    if (!around.includes(kind)) continue;
    // Each piece is drawn for the west half of the north side, and turned or mirrored from there.
    const draw = (piece: string, side: number, flip = false): void =>
      surface.sprite(`verge-${LANDS[kind]}-${piece}`, x + 0.5, y + 0.5, { rotation: (side * Math.PI) / 2, flip });
    for (let side = 0; side < 4; side++) {
      const before = (side + 3) % 4;
      const [first, corner, second] = [around[before], around[4 + before], around[side]];
      const inland = first !== -1 && corner !== -1 && second !== -1;
      if (inland && first === kind && second === kind) draw("nook", side);
      else if (inland && first !== kind && second !== kind && corner === kind) draw("tip", side);
      else {
        if (first === kind) draw(inland ? "edge" : "end", before, true);
        if (second === kind) draw(inland ? "edge" : "end", side);
      }
    }
  }
}
