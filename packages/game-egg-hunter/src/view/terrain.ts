import type { EggMap } from "@gridcade/eggmap";
import { cellIndex } from "@gridcade/grid-collision";
import { forEachVisibleCell, type Surface } from "@gridcade/render-loop";
import { isMovable } from "../rules/movement.js";
import type { Land } from "../rules/state.js";
import { landsOf } from "./lands.js";
import { LAYERS, type Painter } from "./painter.js";
import { drawVerges } from "./verges.js";

/** Fills the cell at (x, y) with its elements, lowest first. One for which `lookOf` names no sprite is left out. */
export function drawCell(
  surface: Surface,
  { layers }: Pick<EggMap, "layers">,
  cell: number,
  x: number,
  y: number,
  lookOf: (element: number, z: number, cell: number, y: number) => string | undefined,
  opacities?: readonly number[],
): void {
  for (let z = 0; z < layers.length; z++) {
    const element = layers[z]?.[cell] ?? -1;
    const alpha = opacities?.[z] ?? 1;
    const name = element < 0 || alpha === 0 ? undefined : lookOf(element, z, cell, y);
    if (name === undefined) continue;
    if (alpha === 1) surface.tile(name, x, y);
    else surface.sprite(name, x + 0.5, y + 0.5, { alpha });
  }
}

/** The map's fixed elements and its eggs. It costs by what is on screen, whatever the map's size. */
export function drawTerrain(painter: Painter, land: Land): void {
  const { surface, place } = painter;
  const { mixed } = landsOf(place.map);
  const cover = mixed ? LAYERS.cover : LAYERS.ground;
  const fixedLook = (element: number, z: number, cell: number, y: number): string | undefined => {
    const type = place.map.elements[element]?.type;
    if (!type || (z > 0 && isMovable(type))) return undefined;
    if (z === 5) painter.standAt(y + 0.45);
    else surface.layer(z < 2 ? LAYERS.ground : z < 5 ? cover : z < 9 ? LAYERS.foreground : LAYERS.flying);
    return painter.still(element, (cell % 7) * 0.4);
  };
  forEachVisibleCell(surface, { margin: 1 }, (x, y) => {
    const cell = cellIndex(place.shape, x, y);
    drawCell(surface, place.map, cell, x, y, fixedLook);
    if (mixed) {
      surface.layer(LAYERS.verges);
      drawVerges(surface, place.map, x, y);
    }

    const egg = land.eggs.get(cell);
    if (egg === undefined) return;
    // Now and then an egg rocks, which draws the eye to it.
    const moment = (painter.seconds + cell * 0.37) % 3;
    const rotation = painter.seconds > 0 && moment < 0.5 ? 0.22 * Math.sin(moment * 8 * Math.PI) : 0;
    const drawEgg = (layer: number, alpha: number): void => {
      surface.layer(layer);
      surface.sprite(painter.still(egg) ?? "icon-egg", x + 0.5, y + 0.45, {
        rotation,
        alpha,
        scale: egg < 0 ? 0.7 : 1,
      });
    };
    drawEgg(LAYERS.marks, 1);
    // It shows through the top of a tree or a tower, or the pointer would lead to nothing.
    const below = cellIndex(place.shape, x, y + 1);
    if (!place.bare.foot.canEnter(below) && !place.bare.boat.canEnter(below)) drawEgg(LAYERS.foreground, 0.7);
  });
}
