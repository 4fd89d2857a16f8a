import type { Surface } from "@gridcade/render-loop";
import type { MapEditor } from "../map-editor.js";
import { modulo } from "../model/area.js";
import type { Area, Cell, Tile } from "../model/index.js";
import type { ToolInput } from "../tool-input.js";
import { drawLink } from "./links.js";
import type { Sprites } from "./sprites.js";

const INK = "#0e1017";
const ACCENT = "#ffc933";
const DANGER = "#ff8a80";
/** In CSS pixels a cell. */
const GRID_FROM = 12;
const MOST_LINKS = 200;
/** A larger stamp is shown by its outline alone. */
export const MOST_GHOST_CELLS = 1024;

/** A light line on a dark one shows on any ground. `pixel` is a CSS pixel's size in cells. */
function outline(surface: Surface, { x, y, width, height }: Area, colour: string, pixel: number): void {
  const around = (by: number, thickness: number, shade: string): void =>
    surface.rect(x - by, y - by, width + 2 * by, height + 2 * by, shade, { lineWidth: thickness });
  around(3 * pixel, 4 * pixel, INK);
  around(2 * pixel, 2 * pixel, colour);
}

/** What is drawn over one copy of the map: its grid, links and problems. Text is measured in `point`s. */
export function drawMarks(surface: Surface, editor: MapEditor, pixel: number, point: number): void {
  const { document, viewport } = editor;
  const { width, height } = document.size.value;
  const { left, top, right, bottom } = surface.visible;
  if (editor.grid.value && 1 / pixel >= GRID_FROM) {
    const [hair, faint] = [pixel / viewport.ratio, { alpha: 0.2 }];
    for (let x = Math.max(1, Math.ceil(left)); x < Math.min(width, right); x++)
      surface.rect(x, 0, hair, height, INK, faint);
    for (let y = Math.max(1, Math.ceil(top)); y < Math.min(height, bottom); y++)
      surface.rect(0, y, width, hair, INK, faint);
  }
  surface.rect(-pixel, -pixel, width + 2 * pixel, height + 2 * pixel, "#fff", { lineWidth: pixel, alpha: 0.5 });

  const inSight = ({ x, y }: Cell): boolean => x + 1 > left && x < right && y + 1 > top && y < bottom;
  const links = (document.meta.value.passages ?? []).filter(
    (link) => inSight(link) || (!link.to.map && inSight(link.to)),
  );
  const lookedAt = [editor.navigation.onMap(editor.navigation.cursor.value), editor.navigation.passage.value?.cell];
  for (const { x, y, to } of links.slice(0, MOST_LINKS)) {
    const label = { size: 13 * point, outline: INK, align: "center" } as const;
    if (to.map) surface.text(`→ ${to.map.slice(0, 40)}`, x + 0.5, y - 8 * point, label);
    else
      drawLink(
        surface,
        { x, y },
        to,
        pixel,
        lookedAt.some((cell) => cell?.x === x && cell.y === y),
      );
  }

  const selection = document.selection.value;
  if (selection) {
    const area = { ...selection, x: modulo(selection.x, width), y: modulo(selection.y, height) };
    surface.rect(area.x, area.y, area.width, area.height, "#fff", { alpha: 0.15 });
    outline(surface, area, "#7fd4ff", pixel);
  }
  for (const cell of [editor.navigation.marked.value, editor.navigation.passage.value?.cell])
    if (cell) outline(surface, { ...cell, width: 1, height: 1 }, ACCENT, pixel);

  for (const { cell } of editor.inspection.findings.value?.diagnostics ?? []) {
    if (!cell || !inSight({ x: cell[0], y: cell[1] })) continue;
    surface.circle(cell[0] + 1, cell[1], 10 * point, INK);
    surface.circle(cell[0] + 1, cell[1], 8 * point, ACCENT);
    surface.text("!", cell[0] + 1, cell[1] + point, { size: 13 * point, color: INK, align: "center" });
  }
}

/** What a click would do. */
export function drawGhost(
  surface: Surface,
  editor: MapEditor,
  toolInput: ToolInput,
  sprites: Sprites,
  pixel: number,
): void {
  const [cursor, tool, choice, passage] = [
    editor.navigation.cursor.value,
    editor.tools.active.value,
    editor.tools.choice.value,
    editor.navigation.passage.value,
  ];
  if (!cursor || !editor.navigation.onMap(cursor) || tool === "pan" || toolInput.pasting.value) return;
  if (passage?.pointing) drawLink(surface, passage.cell, cursor, pixel, true);
  const paints = !passage?.pointing && tool !== "select" && tool !== "eyedropper" && tool !== "eraser";
  const side = editor.tools.hasTip && !passage?.pointing ? editor.tools.tip : 1;
  const back = Math.floor((side - 1) / 2);
  let area: Area = { x: cursor.x - back, y: cursor.y - back, width: side, height: side };
  const show = (tile: Tile | undefined, at: number): void => {
    const name = tile && !toolInput.span.value && sprites.nameOf(tile);
    if (name)
      surface.sprite(name, area.x + (at % area.width) + 0.5, area.y + Math.floor(at / area.width) + 0.5, {
        alpha: 0.65,
      });
  };

  if (paints && choice.kind === "stamp" && editor.tools.scatters) {
    const { tiles } = choice.stamp;
    for (let at = 0; at < side * side; at++) show(tiles[at % tiles.length], at);
  } else if (paints && choice.kind === "stamp") {
    const { width, height, planes, tiles, handle = { x: 0, y: 0 } } = choice.stamp;
    area = { x: cursor.x - handle.x, y: cursor.y - handle.y, width, height };
    for (const { cells } of width * height > MOST_GHOST_CELLS ? [] : planes)
      for (const [at, tile] of cells.entries()) show(tiles[tile], at);
  } else if (paints && choice.kind !== "stamp") {
    const tile =
      choice.kind === "tile"
        ? choice.tile
        : (side > 1 && editor.kit.tiles.get(`${choice.terrain}-255`)) || editor.tiles.iconOf(choice.terrain);
    for (let at = 0; at < side * side; at++) show(tile, at);
  }
  outline(surface, area, tool === "eraser" ? DANGER : "#fff", pixel);
}
