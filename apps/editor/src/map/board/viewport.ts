import { panned, worldAt, zoomedTo } from "@gridcade/game-kit";
import type { Bounds, Camera } from "@gridcade/render-loop";
import { signal } from "@preact/signals";
import { clamp } from "../../clamp.js";
import type { Cell as Point, Size } from "../model/area.js";

/** CSS pixels to a cell at 100%. */
export const FULL_SIZE = 64;
const CLOSEST = 4 * FULL_SIZE;
/** From this many device pixels up, a cell takes a whole number of them, so that all cells are alike. */
const WHOLE_FROM = 8;

/** Which part of the map the board shows. Points are in CSS pixels from the board's corner, and places in cells. */
export class Viewport {
  /** The place in the middle, and CSS pixels to a cell, as asked for. `camera` is what is drawn. */
  readonly requested = signal<Camera>({ x: 0, y: 0, zoom: FULL_SIZE });
  readonly size = signal<Size>({ width: 0, height: 0 });
  readonly wraps = signal(false);
  /** Device pixels to a CSS pixel. */
  ratio = 1;

  constructor(private readonly mapSize: () => Size) {}

  measure({ width, height }: Size, ratio: number): void {
    const known = this.size.peek();
    this.ratio = ratio;
    if (known.width !== width || known.height !== height) this.size.value = { width, height };
  }

  /** On whole device pixels. Drawing and pointing both go through it, so they cannot disagree. */
  get camera(): Camera {
    const { x, y, zoom: wanted } = this.requested.value;
    const { width, height } = this.size.value;
    const zoom = this.whole(wanted);
    const scale = zoom * this.ratio;
    const settle = (middle: number, side: number): number => {
      const half = (side * this.ratio) / 2;
      return (half - Math.round(half - middle * scale)) / scale;
    };
    return { x: settle(x, width), y: settle(y, height), zoom };
  }

  /** From the corner of the copy that is in the middle. */
  get visible(): Bounds {
    const [from, to] = [
      this.placeAt({ x: 0, y: 0 }),
      this.placeAt({ x: this.size.value.width, y: this.size.value.height }),
    ];
    const { x, y } = this.home;
    return { left: from.x - x, top: from.y - y, right: to.x - x, bottom: to.y - y };
  }

  /** The corner of the copy of the map that is in the middle. The wrap-around view goes on from copy to copy. */
  get home(): Point {
    const { x, y } = this.requested.value;
    const { width, height } = this.mapSize();
    return this.wraps.value ? { x: width * Math.floor(x / width), y: height * Math.floor(y / height) } : { x: 0, y: 0 };
  }

  toggleWrap(): void {
    const [{ x, y }, home] = [this.requested.peek(), this.home];
    this.wraps.value = !this.wraps.peek();
    this.moveTo({ x: x - home.x, y: y - home.y });
  }

  get middle(): Point {
    const { x, y } = this.requested.value;
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  placeAt(point: Point): Point {
    return worldAt(this.camera, this.size.value, point);
  }

  /** It may lie past an edge. */
  cellAt(point: Point): Point {
    const { x, y } = this.placeAt(point);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  moveTo({ x, y }: Point, zoom = this.requested.peek().zoom): void {
    const { width, height } = this.mapSize();
    const keep = (at: number, side: number): number => (this.wraps.peek() ? at : clamp(at, 0, side));
    this.requested.value = { x: keep(x, width), y: keep(y, height), zoom: this.limited(zoom) };
  }

  panBy(by: Point): void {
    this.moveTo(panned({ ...this.requested.peek(), zoom: this.camera.zoom }, by));
  }

  zoomBy(factor: number, about?: Point): void {
    const size = this.size.peek();
    const zoom = this.limited(this.requested.peek().zoom * factor);
    this.moveTo(
      zoomedTo(this.camera, size, this.whole(zoom), about ?? { x: size.width / 2, y: size.height / 2 }),
      zoom,
    );
  }

  /** Puts a cell in the middle, near enough to be made out. */
  show({ x, y }: Point): void {
    this.moveTo({ x: x + 0.5, y: y + 0.5 }, Math.max(this.requested.peek().zoom, FULL_SIZE / 2));
  }

  fit(): void {
    const { width, height } = this.mapSize();
    this.moveTo({ x: width / 2, y: height / 2 }, this.fitting);
  }

  get fitting(): number {
    const [map, board] = [this.mapSize(), this.size.peek()];
    const zoom = Math.min(FULL_SIZE, 0.96 * Math.min(board.width / map.width, board.height / map.height));
    return zoom * this.ratio < WHOLE_FROM ? zoom : Math.floor(zoom * this.ratio) / this.ratio;
  }

  private limited(zoom: number): number {
    return clamp(zoom, Math.max(this.fitting / 2, 0.05), CLOSEST);
  }

  private whole(zoom: number): number {
    return zoom * this.ratio < WHOLE_FROM ? zoom : Math.round(zoom * this.ratio) / this.ratio;
  }
}
