import { cellIndex } from "@gridcade/grid-collision";
import { forEachVisibleCell } from "@gridcade/render-loop";
import { isMovable } from "../rules/movement.js";
import type { Land } from "../rules/state.js";
import { LAYERS, type Painter } from "./painter.js";

/** The map's fixed elements and its eggs. It costs by what is on screen, whatever the map's size. */
export function drawTerrain(painter: Painter, land: Land): void {
  const { surface, place } = painter;
  const { layers, elements } = place.map;
  forEachVisibleCell(surface, { margin: 1 }, (x, y) => {
    const cell = cellIndex(place.shape, x, y);
    for (let z = 0; z < layers.length; z++) {
      const element = layers[z]?.[cell] ?? -1;
      const type = element < 0 ? undefined : elements[element]?.type;
      if (!type || (z > 0 && isMovable(type))) continue;
      if (z === 5) painter.standAt(y + 0.45);
      else surface.layer(z < 5 ? LAYERS.ground : z < 9 ? LAYERS.foreground : LAYERS.flying);
      surface.tile(painter.still(element, (cell % 7) * 0.4) as string, x, y);
    }

    const egg = place.eggs[cell] === 0 ? land.eggs.get(cell) : undefined;
    if (egg === undefined) return;
    // Now and then an egg rocks, which draws the eye to it.
    const moment = (painter.seconds + cell * 0.37) % 3;
    const rotation = painter.seconds > 0 && moment < 0.5 ? 0.22 * Math.sin(moment * 8 * Math.PI) : 0;
    surface.layer(LAYERS.marks);
    surface.sprite(painter.still(egg) ?? "icon-egg", x + 0.5, y + 0.45, { rotation, scale: egg < 0 ? 0.7 : 1 });
  });
}
