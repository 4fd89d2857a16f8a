import type { Camera } from "@gridcade/render-loop";

// How a player moves a camera over a board of cells. On the screen, points are CSS pixels from the top-left corner.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What lies under a point of the screen. */
export function worldAt({ x, y, zoom }: Camera, screen: Size, point: Point): Point {
  return { x: x + (point.x - screen.width / 2) / zoom, y: y + (point.y - screen.height / 2) / zoom };
}

/** The board follows a finger that moved `by` so much. */
export function panned({ x, y, zoom }: Camera, by: Point): Camera {
  return { x: x - by.x / zoom, y: y - by.y / zoom, zoom };
}

/** What is under `about` stays there. */
export function zoomedTo(camera: Camera, screen: Size, zoom: number, about: Point): Camera {
  const before = worldAt(camera, screen, about);
  const after = worldAt({ ...camera, zoom }, screen, about);
  return { x: camera.x + before.x - after.x, y: camera.y + before.y - after.y, zoom };
}

/** The least pan that shows a cell with `margin` cells around it; none if that shows already. */
export function revealing({ x, y, zoom }: Camera, screen: Size, cell: Point, margin: number): Camera | undefined {
  const excess = (offset: number, extent: number): number =>
    Math.sign(offset) * Math.max(0, Math.abs(offset) + 0.5 + margin - extent / 2 / zoom);
  const by = { x: excess(cell.x + 0.5 - x, screen.width), y: excess(cell.y + 0.5 - y, screen.height) };
  return by.x === 0 && by.y === 0 ? undefined : { x: x + by.x, y: y + by.y, zoom };
}
