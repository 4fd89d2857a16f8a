import type { Bounds, Camera, Surface } from "@gridcade/render-loop";
import { createCamera } from "../camera/camera.js";
import type { Point, Size } from "../camera/moves.js";

/** What part of the world is shown. With `bounds` alone, all of it. */
export interface Framing<State> {
  /** The point to keep in sight. `seat` is this page's. */
  follow?(state: State, fraction: number, seat: number): Point;
  /** The world's size, from (0, 0). A camera that follows shows nothing beyond it. */
  bounds?(state: State): Size;
}

export interface Framer<State> {
  /** As it was for the latest frame. */
  readonly current: Camera;
  /** Sets the surface's camera. */
  frame(surface: Surface, state: State, fraction: number, seat: number): void;
}

/** Game time that leaps by more than this is a seek. */
const SEEK_SECONDS = 0.5;

/** @param size How much of the world a camera that follows shows, where the screen and the world allow it. */
export function createFramer<State>({ follow, bounds }: Framing<State>, size: Size | undefined): Framer<State> {
  let screen: Size = { width: 1, height: 1 };
  let world: Size | undefined;
  let time = 0;
  const edges = (): Bounds => ({ left: 0, top: 0, right: world?.width ?? 0, bottom: world?.height ?? 0 });
  const camera = createCamera({
    screen: () => screen,
    bounds: bounds && edges,
    confined: () => true,
    slack: 0.06,
    catchUpSeconds: 0.15,
    zoom({ width, height }) {
      const asked = size ? Math.min(width / size.width, height / size.height) : 1;
      return world ? Math.max(asked, width / world.width, height / world.height) : asked;
    },
  });
  if (!follow) camera.showWhole();
  return {
    get current() {
      return camera.current;
    },
    frame(surface, state, fraction, seat) {
      screen = { width: surface.width, height: surface.height };
      world = bounds?.(state);
      if (Math.abs(surface.time - time) > SEEK_SECONDS) camera.snap();
      time = surface.time;
      surface.camera(camera.update(follow?.(state, fraction, seat)));
    },
  };
}
