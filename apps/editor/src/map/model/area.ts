import { cellAt } from "@gridcade/grid-collision";

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Area extends Cell, Size {}

export function modulo(value: number, length: number): number {
  return ((value % length) + length) % length;
}

/** A cell's place in a layer. Off the map it is -1, unless the map wraps around. */
export function indexOf({ width, height }: Size, x: number, y: number, wrap = false): number {
  if (x >= 0 && y >= 0 && x < width && y < height) return y * width + x;
  return wrap ? modulo(y, height) * width + modulo(x, width) : -1;
}

/** The map's own name for a cell that may lie past an edge. Off the map there is none, unless the map wraps around. */
export function onMap(size: Size, x: number, y: number, wrap: boolean): Cell | undefined {
  const cell = indexOf(size, x, y, wrap);
  return cell < 0 ? undefined : cellAt(size, cell);
}

/** From an area's top left, if the cell of the map is in it. The area may hang over an edge. */
export function placeIn(size: Size, area: Area, cell: Cell): Cell | undefined {
  if (indexOf(size, cell.x, cell.y) < 0) return undefined;
  const [x, y] = [modulo(cell.x - area.x, size.width), modulo(cell.y - area.y, size.height)];
  return x < area.width && y < area.height ? { x, y } : undefined;
}

/** The bottom right cell. */
export function lastOf({ x, y, width, height }: Area): Cell {
  return { x: x + width - 1, y: y + height - 1 };
}

/** The rectangle with these two corners in it. */
export function between(a: Cell, b: Cell): Area {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

export function overlap(a: Area, b: Area): Area | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [width, height] = [Math.min(a.x + a.width, b.x + b.width) - x, Math.min(a.y + a.height, b.y + b.height) - y];
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** The part of an area that is on the map. With wrap-around it may hang over the edge, but holds no cell twice. */
export function within({ width, height }: Size, area: Area, wrap = false): Area | undefined {
  if (!wrap) return overlap(area, { x: 0, y: 0, width, height });
  return overlap(area, { x: area.x, y: area.y, width, height });
}

export function cellsIn(size: Size, area: Area, wrap = false): Int32Array {
  const part = within(size, area, wrap);
  if (!part) return new Int32Array();
  const cells = new Int32Array(part.width * part.height);
  for (let y = 0, at = 0; y < part.height; y++) {
    for (let x = 0; x < part.width; x++) cells[at++] = indexOf(size, part.x + x, part.y + y, wrap);
  }
  return cells;
}

/** Both ends included. With `sideways`, each cell shares a side with the last, as rails and fences must. */
export function line(from: Cell, to: Cell, sideways: boolean): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const cells = [from];
  for (let step = 1, last = from; step <= steps; step++) {
    const x = from.x + Math.round(((to.x - from.x) * step) / steps);
    const y = from.y + Math.round(((to.y - from.y) * step) / steps);
    if (sideways && x !== last.x && y !== last.y) cells.push({ x, y: last.y });
    last = { x, y };
    cells.push(last);
  }
  return cells;
}

export function outline(a: Cell, b: Cell): Cell[] {
  const corners = [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }];
  return corners.flatMap((corner, at) => line(corner, corners[at + 1] ?? a, false));
}
