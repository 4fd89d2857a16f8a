import type { Bounds, Camera } from "@gridcade/render-loop";
import { clamp } from "@gridcade/render-loop";
import { type Point, panned, revealing, type Size, worldAt, zoomedTo } from "./moves.js";

/** Where a camera is kept. An Excalibur scene's `camera` is one, so its actors are seen through it too. */
export interface CameraHolder {
  x: number;
  y: number;
  zoom: number;
}

export interface CameraOptions {
  /** In CSS pixels: a canvas, or its size. */
  readonly screen: HTMLElement | (() => Size);
  /** The world. The camera's centre stays in it, and with `confined` all that it shows. */
  readonly bounds?: () => Bounds;
  readonly confined?: () => boolean;
  /** Takes the place of `bounds` for a camera that the player has moved, and of the limits on zoom. */
  readonly limit?: (camera: Camera, screen: Size) => Camera;
  /** The view of the whole; by default, all of `bounds`. It is also the furthest that the player can zoom out. */
  readonly whole?: (screen: Size) => Camera;
  /** The zoom while it follows, until the player picks one; 1 by default. */
  readonly zoom?: (screen: Size) => number;
  /** By default, 8 times `zoom`. */
  readonly mostZoom?: (screen: Size) => number;
  /** The share of the screen that a target may cross before the camera moves; 0.1 by default. */
  readonly slack?: number;
  /** 0.35 by default; 0 keeps up at once. */
  readonly catchUpSeconds?: number;
  readonly holder?: CameraHolder;
}

/** Follows a target, shows the whole world, or stays where the player put it. Points on the screen are CSS pixels. */
export interface CameraControl {
  readonly mode: "follow" | "whole" | "held";
  /** For `surface.camera`. */
  readonly current: Camera;
  /** Call it on each frame, with the target if there is one. Gives `current`. */
  update(target?: Point): Camera;
  /** With `jump`, it is on its target at once, at its own zoom. */
  follow(jump?: boolean): void;
  /** The next `update` is on its target at once, at the zoom that the player picked. */
  snap(): void;
  showWhole(): void;
  hold(camera: Camera): void;
  /** The world follows a finger that moved by so much. */
  pan(by: Point): void;
  /** What is under `about` stays there; by default, the middle of the screen. */
  zoom(factor: number, about?: Point): void;
  /** Pans as little as it takes to show a cell, with `margin` cells around it. */
  reveal(cell: Point, margin?: number): void;
  worldAt(point: Point): Point;
}

/**
 * Give its `pan` and `zoom` to `listenToGestures` for drags, pinches and the wheel.
 *
 * @example const camera = createCamera({ screen: view.canvas, zoom: () => 32 }); surface.camera(camera.update(hero));
 */
export function createCamera(options: CameraOptions): CameraControl {
  const { screen: source, bounds, slack = 0.1, catchUpSeconds = 0.35, holder = { x: 0, y: 0, zoom: 1 } } = options;
  const usualZoom = options.zoom ?? (() => 1);
  let mode: CameraControl["mode"] = "follow";
  let chosenZoom: number | undefined;
  let jumps = true;
  let updatedAt = 0;

  const screenOf = (): Size =>
    typeof source === "function" ? source() : { width: source.clientWidth || 1, height: source.clientHeight || 1 };

  function whole(screen: Size): Camera | undefined {
    if (options.whole || !bounds) return options.whole?.(screen);
    const { left, top, right, bottom } = bounds();
    const zoom = Math.min(screen.width / (right - left), screen.height / (bottom - top));
    return { x: (left + right) / 2, y: (top + bottom) / 2, zoom };
  }

  function bounded({ x, y, zoom }: Camera, screen: Size): Camera {
    if (!bounds) return { x, y, zoom };
    const { left, top, right, bottom } = bounds();
    const within = (at: number, from: number, to: number, extent: number): number => {
      const half = options.confined?.() ? Math.min(to - from, extent / zoom) / 2 : 0;
      return clamp(at, from + half, to - half);
    };
    return { x: within(x, left, right, screen.width), y: within(y, top, bottom, screen.height), zoom };
  }

  function limited(camera: Camera, screen: Size): Camera {
    if (options.limit) return options.limit(camera, screen);
    const least = Math.min(whole(screen)?.zoom ?? usualZoom(screen) / 8, usualZoom(screen));
    const most = options.mostZoom?.(screen) ?? 8 * usualZoom(screen);
    return bounded({ ...camera, zoom: clamp(camera.zoom, least, most) }, screen);
  }

  function current(): Camera {
    const { x, y, zoom } = (mode === "whole" && whole(screenOf())) || holder;
    return { x, y, zoom };
  }

  function hold(camera: Camera): void {
    if (mode === "whole") chosenZoom = camera.zoom;
    mode = "held";
    Object.assign(holder, limited(camera, screenOf()));
  }

  function towards(target: Point, seconds: number): Camera {
    const screen = screenOf();
    // The limits move with the screen's size.
    const zoom = chosenZoom ? limited({ ...target, zoom: chosenZoom }, screen).zoom : usualZoom(screen);
    const share = catchUpSeconds > 0 ? 1 - Math.exp(-seconds / catchUpSeconds) : 1;
    const toward = (from: number, to: number, extent: number): number =>
      jumps ? to : from + share * Math.sign(to - from) * Math.max(0, Math.abs(to - from) - (slack * extent) / zoom);
    return bounded(
      { x: toward(holder.x, target.x, screen.width), y: toward(holder.y, target.y, screen.height), zoom },
      screen,
    );
  }

  return {
    get mode() {
      return mode;
    },
    get current() {
      return current();
    },
    update(target) {
      const now = performance.now();
      if (mode === "follow" && target) {
        Object.assign(holder, towards(target, (now - updatedAt) / 1000));
        jumps = false;
      } else Object.assign(holder, current());
      updatedAt = now;
      return current();
    },
    follow(jump = false) {
      mode = "follow";
      jumps ||= jump;
      if (jump) chosenZoom = undefined;
    },
    snap() {
      jumps = true;
    },
    showWhole() {
      mode = "whole";
      chosenZoom = undefined;
    },
    hold,
    pan: (by) => hold(panned(current(), by)),
    zoom(factor, about) {
      const [before, screen] = [current(), screenOf()];
      const { zoom } = limited({ ...before, zoom: before.zoom * factor }, screen);
      hold(zoomedTo(before, screen, zoom, about ?? { x: screen.width / 2, y: screen.height / 2 }));
      chosenZoom = zoom;
    },
    reveal(cell, margin = 1) {
      const moved = revealing(current(), screenOf(), cell, margin);
      if (moved) hold(moved);
    },
    worldAt: (point) => worldAt(current(), screenOf(), point),
  };
}
