import { panned, revealing, type Size, worldAt, zoomedTo } from "@gridcade/game-kit";
import { frameBoard, limitCamera } from "@gridcade/game-tower-defense/view";
import type { Camera } from "@gridcade/render-loop";
import type { Board, Tile } from "@gridcade/tdl-parser";

/** CSS pixels on the canvas, or a place in tiles. */
export type Point = Tile;

/** Room round a framed board, in pixels, for the tools and the hint that lie over it. */
const MARGIN = 28;

/** The board's camera. It counts from the path's start, so a board that is laid out anew does not slide under it. */
export class BoardCamera {
  /** None: the board is framed to fit. */
  private fixed?: Camera;
  private movedByHand = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly board: () => Board,
  ) {}

  /** In the board's own coordinates, as the game's scene wants it. */
  get onBoard(): Camera {
    const { start } = this.board();
    const { x, y, zoom } = this.current;
    return { x: x + start.x, y: y + start.y, zoom };
  }

  placeAt(point: Point): Point {
    return worldAt(this.current, this.size, point);
  }

  tileAt(point: Point): Tile {
    const { x, y } = this.placeAt(point);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** Keeps the picture still while the path is drawn on it. */
  hold(): void {
    this.fixed = this.current;
  }

  /** Frames the board again, unless the designer has chosen the view. */
  release(): void {
    if (!this.movedByHand) this.fit();
  }

  fit(): void {
    this.fixed = undefined;
    this.movedByHand = false;
  }

  pan(by: Point): void {
    this.moveTo(panned(this.onBoard, by));
  }

  /** What is under `about` stays there. */
  zoom(factor: number, about: Point = { x: this.size.width / 2, y: this.size.height / 2 }): void {
    const { onBoard: camera, size } = this;
    const { zoom } = limitCamera({ ...camera, zoom: camera.zoom * factor }, this.board(), size);
    this.moveTo(zoomedTo(camera, size, zoom, about));
  }

  /** Pans as little as it takes to show a tile. */
  reveal(tile: Tile): void {
    if (this.size.width > 0) this.fixed = revealing(this.current, this.size, tile, 0.5) ?? this.fixed;
  }

  private get size(): Size {
    return { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
  }

  private get current(): Camera {
    const { width, height } = this.size;
    const room = { width: Math.max(1, width), height: Math.max(1, height - 2 * MARGIN) };
    return this.fixed ?? this.fromStart(frameBoard(this.board(), room, 8));
  }

  private moveTo(camera: Camera): void {
    this.fixed = this.fromStart(limitCamera(camera, this.board(), this.size));
    this.movedByHand = true;
  }

  private fromStart({ x, y, zoom }: Camera): Camera {
    const { start } = this.board();
    return { x: x - start.x, y: y - start.y, zoom };
  }
}
