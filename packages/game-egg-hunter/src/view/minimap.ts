import { type EggMap, readTiles } from "@gridcade/eggmap";
import type { Surface } from "@gridcade/render-loop";
import { isMovable } from "../rules/movement.js";
import { landOf } from "../rules/queries.js";
import type { State } from "../rules/state.js";
import { paintMiniature } from "./miniature.js";
import { Painter } from "./painter.js";
import type { SheetPage } from "./sheet-pages.js";

const CHART = "chart";
/** In pixels: the longer side of a chart, and a cell's. */
const LARGEST_CHART = 1600;
const LARGEST_CELL = 32;
const MOST_MARKS = 400;

/** All that stays in place on a map, as the one picture that `drawMinimap` needs, at up to `wanted` pixels a cell. */
export function chartPage(map: EggMap, wanted: number): SheetPage {
  const side = Math.max(1, Math.floor(Math.min(wanted, LARGEST_CELL, LARGEST_CHART / Math.max(map.width, map.height))));
  const fixed = (readTiles(map) ?? []).map((tile, element) =>
    isMovable(map.elements[element]?.type ?? "decor") ? undefined : tile,
  );
  const [width, height] = [map.width * side, map.height * side];
  return {
    pixels: paintMiniature(map, fixed, { area: { x: 0, y: 0, width: map.width, height: map.height }, side }),
    width,
    height,
    pixelsPerUnit: side,
    frames: { [CHART]: { x: 0, y: 0, width, height, anchorX: 0, anchorY: 0 } },
  };
}

/** The map from above. It shows `span` cells around the player, or with none the whole map. */
export function drawMinimap(surface: Surface, state: State, span?: number): void {
  const { player } = state;
  const { place, land } = landOf(state);
  const { width, height } = place.map;
  const whole = span === undefined || (width <= span && height <= span);
  const zoom = whole
    ? Math.min(surface.width / width, surface.height / height)
    : Math.max(surface.width, surface.height) / span;
  const middle = whole
    ? { x: width / 2, y: height / 2 }
    : { x: (player.cell % width) + 0.5, y: Math.floor(player.cell / width) + 0.5 };
  surface.camera({ ...middle, zoom });

  const { left, top, right, bottom } = surface.visible;
  for (let y = Math.floor(top / height) * height; y < bottom; y += height) {
    for (let x = Math.floor(left / width) * width; x < right; x += width) surface.sprite(CHART, x, y);
  }

  // Marks keep one size on screen, and differ by shape.
  const painter = new Painter(surface, place, player.land, 0);
  const unit = Math.max(1.6, Math.min(surface.width, surface.height) / 90) / zoom;
  const mark = (cells: Iterable<number>, draw: (x: number, y: number) => void): void => {
    let drawn = 0;
    for (const cell of cells) {
      if (drawn > MOST_MARKS) return;
      painter.forEachImage((cell % width) + 0.5, Math.floor(cell / width) + 0.5, (x, y) => {
        drawn++;
        draw(x, y);
      });
    }
  };
  const cellsOf = (things: readonly { cell: number }[]): number[] =>
    painter.inRowsShown(things).map(({ cell }) => cell);
  const icon =
    (name: string, size: number) =>
    (x: number, y: number): void =>
      surface.sprite(name, x, y, { scale: size * unit });
  mark(cellsOf(land.ducks), icon("icon-duck", 7.5));
  mark(land.eggs.keys(), icon("icon-egg", 8));
  mark(place.passages.keys(), icon("icon-passage", 11));
  for (const { cell, type } of land.vehicles) mark([cell], icon(`icon-${type}`, 10));
  mark(cellsOf(land.incubators), icon("icon-incubator", 11));
  mark([player.cell], (x, y) => {
    surface.circle(x, y, 5.2 * unit, "#fff");
    surface.circle(x, y, 4.4 * unit, "#43305e");
    icon("icon-player", 11)(x, y);
  });
  // Each incubator's eggs, over the player's mark, which may hide the incubator itself.
  if (span !== undefined) return;
  for (const { cell, eggs } of land.incubators.slice(0, MOST_MARKS))
    mark([cell], (x, y) => painter.count(eggs, x, y - 7.5 * unit, 7 * unit));
}
