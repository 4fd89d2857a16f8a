import type { Bounds, Camera, Surface } from "@gridcade/render-loop";
import { createCamera } from "../camera/camera.js";
import type { Gestures } from "../camera/gestures.js";
import type { Point, Size } from "../camera/moves.js";

/** What part of the world is shown. With `bounds` alone, all of it. */
export interface Framing<State> {
  /** The point to keep in sight. It is asked for each seat that plays on this page, and the camera draws back to show them all. */
  follow?(state: State, fraction: number, seat: number): Point;
  /** The world's size, from (0, 0). A camera that follows shows nothing beyond it. */
  bounds?(state: State): Size;
  /** With `bounds` alone: CSS pixels that the world keeps clear of. By default, the HUD's line at the top. */
  readonly padding?: Partial<Bounds>;
  /** With `bounds` alone: a pinch or the wheel zooms in, and a drag then pans. `"Pointer"` is a click or a tap. */
  readonly zoomable?: boolean;
}

export interface Framer<State> {
  /** As it was for the latest frame. */
  readonly current: Camera;
  /** Of one that is `zoomable`. */
  readonly gestures?: Pick<Gestures, "pan" | "zoom">;
  /** Sets the surface's camera, to show all of these seats. */
  frame(surface: Surface, state: State, fraction: number, seats: readonly number[]): void;
}

/** Game time that leaps by more than this is a seek. */
const SEEK_SECONDS = 0.5;
/** Players who are apart are kept within this share of the screen. */
const SPREAD = 0.6;

/** A board is enlarged this many times at most. */
const MOST_ZOOM = 6;

/** On a small screen, such as the title's picture, padding shrinks to this share of it. */
const MOST_PADDING = 0.3;

function showingAll(world: Size, screen: Size, { left = 0, top = 0, right = 0, bottom = 0 }: Partial<Bounds>): Camera {
  const share = Math.min(1, MOST_PADDING * Math.min(screen.width / (left + right), screen.height / (top + bottom)));
  const [width, height] = [screen.width - share * (left + right), screen.height - share * (top + bottom)];
  const zoom = Math.min(width / world.width, height / world.height);
  const shift = share / zoom;
  return { x: (world.width + shift * (right - left)) / 2, y: (world.height + shift * (bottom - top)) / 2, zoom };
}

/** The middle of these numbers, and how far apart they are. */
function spanOf(values: readonly number[]): { middle: number; length: number } {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, length: most - least };
}

/** @param size How much of the world a camera that follows shows, where the screen and the world allow it. */
export function createFramer<State>(framing: Framing<State>, size: Size | undefined): Framer<State> {
  const { follow, bounds, padding = { top: 64 }, zoomable } = framing;
  if (zoomable && (follow || !bounds)) throw new TypeError("a zoomable camera needs bounds, and no follow");
  let screen: Size = { width: 1, height: 1 };
  let world: Size | undefined;
  let apart: Size = { width: 0, height: 0 };
  let time = 0;
  const edges = (): Bounds => ({ left: 0, top: 0, right: world?.width ?? 0, bottom: world?.height ?? 0 });
  const camera = createCamera({
    screen: () => screen,
    bounds: bounds && edges,
    // The edge of a board can be drawn out from under the HUD.
    confined: () => !zoomable,
    mostZoom: zoomable ? (shown) => MOST_ZOOM * showingAll(world ?? shown, shown, padding).zoom : undefined,
    whole: bounds && ((shown) => showingAll(world ?? shown, shown, padding)),
    slack: 0.06,
    catchUpSeconds: 0.15,
    zoom({ width, height }) {
      const asked = size ? Math.min(width / size.width, height / size.height) : 1;
      const forAll = SPREAD * Math.min(width / apart.width, height / apart.height);
      if (!world) return Math.min(asked, forAll);
      const [across, down] = [width / world.width, height / world.height];
      return Math.min(Math.max(asked, across, down), Math.max(forAll, Math.min(across, down)));
    },
  });
  if (!follow) camera.showWhole();
  const gestures: Framer<State>["gestures"] = {
    pan: (by) => camera.mode === "held" && camera.pan(by),
    zoom(factor, about) {
      if (camera.current.zoom * factor > showingAll(world ?? screen, screen, padding).zoom) camera.zoom(factor, about);
      else camera.showWhole();
    },
  };
  return {
    gestures: zoomable ? gestures : undefined,
    get current() {
      return camera.current;
    },
    frame(surface, state, fraction, seats) {
      screen = { width: surface.width, height: surface.height };
      world = bounds?.(state);
      if (Math.abs(surface.time - time) > SEEK_SECONDS) camera.snap();
      time = surface.time;
      const points = follow ? seats.map((seat) => follow(state, fraction, seat)) : [{ x: 0, y: 0 }];
      const [x, y] = [spanOf(points.map(({ x }) => x)), spanOf(points.map(({ y }) => y))];
      apart = { width: x.length, height: y.length };
      surface.camera(camera.update({ x: x.middle, y: y.middle }));
    },
  };
}
