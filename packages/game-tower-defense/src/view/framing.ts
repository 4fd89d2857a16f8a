import type { Bounds, Camera } from "@gridcade/render-loop";
import { clamp } from "@gridcade/render-loop";
import type { Board } from "@gridcade/tdl-parser";

interface Size {
  readonly width: number;
  readonly height: number;
}

/** Zooms are in pixels a tile. */
const LEGIBLE_ZOOM = 15;
const CLOSE_ZOOM = 40;
const MAX_ZOOM = 220;
/** This bounds a frame's cost however far the player zooms out. */
const MOST_TILES_IN_SIGHT = 8000;
/** The most tiles a side that a picture holds, by what it shows. */
const PICTURE_TILES = { board: 256, road: 512, start: 128 };

function minZoom({ width, height }: Size): number {
  return Math.max(3, Math.sqrt((width * height) / MOST_TILES_IN_SIGHT));
}

function fit(size: Size, left: number, top: number, right: number, bottom: number): Camera {
  const zoom = Math.min(size.width / (right - left), size.height / (bottom - top), MAX_ZOOM);
  return { x: (left + right) / 2, y: (top + bottom) / 2, zoom };
}

function aroundRoad({ start, corners }: Board): Bounds {
  let [left, top, right, bottom] = [start.x, start.y, start.x, start.y];
  for (const { x, y } of corners) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { left: left - 3, top: top - 3, right: right + 4, bottom: bottom + 4 };
}

/** As `frameBoard`, for a picture that takes the shape of what it shows. The bounds are whole tiles. */
export function framePicture(board: Board): Bounds & { readonly shows: "board" | "road" | "start" } {
  const { land, start } = board;
  if (Math.max(land.width, land.height) <= PICTURE_TILES.board) {
    const [right, bottom] = [land.x + land.width + 1, land.y + land.height + 1];
    return { shows: "board", left: land.x - 1, top: land.y - 1, right, bottom };
  }
  const road = aroundRoad(board);
  if (Math.max(road.right - road.left, road.bottom - road.top) <= PICTURE_TILES.road) return { shows: "road", ...road };

  const side = PICTURE_TILES.start;
  const near = (at: number, from: number, to: number): number => Math.max(from, Math.min(at - side / 2, to - side));
  const [left, top] = [near(start.x, road.left, road.right), near(start.y, road.top, road.bottom)];
  const [right, bottom] = [Math.min(road.right, left + side), Math.min(road.bottom, top + side)];
  return { shows: "start", left, top, right, bottom };
}

/** Shows the whole board; if that is too small to play, the whole road; failing that, the road's start. */
export function frameBoard(board: Board, size: Size, smallest = LEGIBLE_ZOOM): Camera {
  const { land, start } = board;
  const legible = Math.max(smallest, minZoom(size));
  // A narrow screen cannot spare the whole of the shore.
  const edge = size.width < 600 ? 0.35 : 0.8;
  const whole = fit(size, land.x - edge, land.y - 0.8, land.x + land.width + edge, land.y + land.height + 0.8);
  if (whole.zoom >= legible) return whole;

  const { left, top, right, bottom } = aroundRoad(board);
  const road = fit(size, left, top, right, bottom);
  if (road.zoom >= legible) return road;

  // From the start, as far toward the rest of the road as keeps the start well in sight.
  const zoom = Math.max(CLOSE_ZOOM, legible);
  const toward = (from: number, to: number, extent: number): number => {
    const slack = Math.max(0, extent / 2 / zoom - 2);
    return clamp(to, from + 0.5 - slack, from + 0.5 + slack);
  };
  return { x: toward(start.x, road.x, size.width), y: toward(start.y, road.y, size.height), zoom };
}

/** Keeps the zoom within bounds, and the middle of the screen over the board. */
export function limitCamera({ x, y, zoom }: Camera, { land }: Board, size: Size): Camera {
  return {
    x: clamp(x, land.x, land.x + land.width),
    y: clamp(y, land.y, land.y + land.height),
    zoom: clamp(zoom, minZoom(size), MAX_ZOOM),
  };
}
