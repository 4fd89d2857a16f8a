import { clamp } from "../../clamp.js";
import type { Cell as Point, Size } from "../model/area.js";
import type { Viewport } from "./viewport.js";

/** In CSS pixels: the band along the board's edge, and how far past its inner side the speed stops rising. */
const BAND = 16;
const DEEPEST = 64;
/** CSS pixels a second, for each pixel of depth. */
const PACE = 14;

/** How fast a drag at this point moves the view, in CSS pixels a second. It stops where the map ends. */
export function edgeSpeed(viewport: Viewport, map: Size, point: Point): Point {
  const { width, height } = viewport.size.peek();
  const { left, top, right, bottom } = viewport.visible;
  const depth = (inside: number, more: boolean): number =>
    more || viewport.wraps.peek() ? PACE * clamp(BAND - inside, 0, DEEPEST) : 0;
  return {
    x: depth(width - point.x, right < map.width) - depth(point.x, left > 0),
    y: depth(height - point.y, bottom < map.height) - depth(point.y, top > 0),
  };
}

/** How far that speed takes the view in so many seconds. A long frame must not carry it past the map's end. */
export function edgeStep(viewport: Viewport, map: Size, speed: Point, seconds: number): Point {
  const { left, top, right, bottom } = viewport.visible;
  const { zoom } = viewport.camera;
  const within = (step: number, behind: number, ahead: number): number =>
    viewport.wraps.peek() ? step : Math.sign(step) * Math.min(Math.abs(step), zoom * (step < 0 ? behind : ahead));
  return {
    x: within(speed.x * seconds, left, map.width - right),
    y: within(speed.y * seconds, top, map.height - bottom),
  };
}
