import type { Surface } from "@gridcade/render-loop";
import { landOf } from "../rules/queries.js";
import type { State } from "../rules/state.js";
import { Painter } from "./painter.js";
import { spriteName } from "./sheet-pages.js";

const INK = "#43305e";
const MOST_MARKS = 400;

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
    for (let x = Math.floor(left / width) * width; x < right; x += width)
      surface.sprite(spriteName(player.land, "minimap"), x, y);
  }

  // Marks keep one size on screen, and differ by shape.
  const painter = new Painter(surface, place, player.land, 0);
  const unit = Math.max(1.6, Math.min(surface.width, surface.height) / 110) / zoom;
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
  mark(place.passages.keys(), (x, y) => surface.circle(x, y, 2.6 * unit, INK, { lineWidth: 1.2 * unit }));
  for (const { cell, type } of land.vehicles) mark([cell], icon(`icon-${type}`, 10));
  mark(cellsOf(land.incubators), icon("icon-incubator", 11));
  mark([player.cell], (x, y) => {
    surface.circle(x, y, 3.2 * unit, "#fff");
    surface.circle(x, y, 2.2 * unit, "#7a4bd6");
  });
}
