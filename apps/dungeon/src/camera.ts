import { type Point, panned, revealing, type Size, worldAt, zoomedTo } from "@gridcade/app-shell/camera";
import type { Camera } from "@gridcade/render-loop";

export type { Point };

/** A cell smaller than this, in CSS pixels, is hard to tap. */
const SMALLEST_TAPPED = 18;
/** How many cells show along the screen's shorter side when the camera follows: on a phone, and at most. */
const FEWEST_CELLS = 11;
const MOST_CELLS = 14;
const PHONE_CELL = 38;
/** The share of the screen that the flock may cross before the camera moves: a still picture is easier to aim at. */
const SLACK = 0.1;
const CATCH_UP_SECONDS = 0.35;

export function frameFloor(floor: Size, screen: Size): Camera {
  const zoom = Math.min(screen.width / floor.width, screen.height / floor.height);
  return { x: floor.width / 2, y: floor.height / 2, zoom: Math.max(1, zoom) };
}

/** Follows the flock, shows the whole floor, or stays where the player put it. Points on the screen are CSS pixels. */
export class FloorCamera {
  current: Camera = { x: 0, y: 0, zoom: 1 };
  private mode: "follow" | "whole" | "held" = "follow";
  private chosenZoom?: number;
  private floor: Size = { width: 1, height: 1 };
  private screen: Size = { width: 1, height: 1 };
  private wide = false;
  private jump = true;

  /** `whole` asks for the whole floor, or for as much of it as can be played on. */
  enter(floor: Size, screen: Size, whole: boolean): void {
    this.floor = floor;
    this.wide = whole && frameFloor(floor, screen).zoom < SMALLEST_TAPPED;
    this.mode = whole && !this.wide ? "whole" : "follow";
    this.jump = true;
  }

  update(screen: Size, focus: Point | undefined, seconds: number): void {
    this.screen = screen;
    if (this.mode === "whole") this.current = frameFloor(this.floor, screen);
    else if (this.mode === "follow" && focus) {
      const side = Math.min(screen.width, screen.height);
      const near = side / Math.min(MOST_CELLS, Math.max(FEWEST_CELLS, side / PHONE_CELL));
      const zoom = this.chosenZoom ?? (this.wide ? SMALLEST_TAPPED : near);
      const share = 1 - Math.exp(-seconds / CATCH_UP_SECONDS);
      const toward = (from: number, to: number, extent: number): number =>
        this.jump
          ? to
          : from + share * Math.sign(to - from) * Math.max(0, Math.abs(to - from) - (SLACK * extent) / zoom);
      const { x, y } = this.current;
      this.current = {
        x: toward(x, focus.x, screen.width),
        y: toward(y, focus.y, screen.height),
        zoom: Math.max(1, zoom),
      };
      if (this.wide) this.keepOnFloor();
      this.jump = false;
    }
  }

  /** After a pan. */
  follow(): void {
    if (this.mode === "held") this.mode = "follow";
  }

  /** Looks at a cell; or, if it was looking elsewhere than at the flock, back at the flock. */
  glance({ x, y }: Point): void {
    if (this.mode === "held") this.follow();
    else if (this.mode === "follow") {
      this.hold({ x: x + 0.5, y: y + 0.5, zoom: this.current.zoom });
      this.keepOnFloor();
    }
  }

  toggleOverview(): void {
    this.mode = this.mode === "whole" ? "follow" : "whole";
    this.chosenZoom = undefined;
    this.jump = true;
  }

  worldAt(point: Point): Point {
    return worldAt(this.current, this.screen, point);
  }

  pan(by: Point): void {
    if (this.mode === "whole") this.chosenZoom = this.current.zoom;
    this.hold(panned(this.current, by));
  }

  /** What is under `about` stays there. */
  zoom(factor: number, about: Point): void {
    const least = frameFloor(this.floor, this.screen).zoom;
    const most = Math.min(this.screen.width, this.screen.height) / 5;
    this.chosenZoom = Math.min(most, Math.max(least, this.current.zoom * factor));
    this.hold(zoomedTo(this.current, this.screen, this.chosenZoom, about));
  }

  /** Pans as little as it takes to show a cell. */
  reveal(cell: Point): void {
    const moved = revealing(this.current, this.screen, cell, 1);
    if (moved && this.mode !== "whole") this.hold(moved);
  }

  /** The trapper knows where the floor ends, and has no use for what lies beyond. */
  private keepOnFloor(): void {
    const { x, y, zoom } = this.current;
    const within = (at: number, size: number, extent: number): number => {
      const half = Math.min(size, extent / zoom) / 2;
      return Math.min(size - half, Math.max(half, at));
    };
    const { floor, screen } = this;
    this.current = { x: within(x, floor.width, screen.width), y: within(y, floor.height, screen.height), zoom };
  }

  private hold({ x, y, zoom }: Camera): void {
    this.mode = "held";
    this.current = {
      x: Math.min(this.floor.width, Math.max(0, x)),
      y: Math.min(this.floor.height, Math.max(0, y)),
      zoom,
    };
  }
}
