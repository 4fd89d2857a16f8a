import { frameBoard, limitCamera, type Scene } from "@gridcade/game-tower-defense/view";
import type { Camera } from "@gridcade/render-loop";
import type { Board, Tile } from "@gridcade/tdl-parser";

/** CSS pixels on the canvas. */
type Point = Tile;

/** Pans and zooms a scene. Until it is moved, the board stays framed to fit. */
export class BoardCamera {
  constructor(
    private readonly scene: Scene,
    private readonly board: Board,
    private readonly canvas: HTMLCanvasElement,
  ) {}

  tileAt(point: Point): Tile {
    const { x, y } = this.worldAt(point);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  pan(by: Point): void {
    const { x, y, zoom } = this.current;
    this.set({ x: x - by.x / zoom, y: y - by.y / zoom, zoom });
  }

  /** What is under `about` stays there. */
  zoom(factor: number, about: Point = { x: this.size.width / 2, y: this.size.height / 2 }): void {
    const before = this.worldAt(about);
    this.set({ ...this.current, zoom: this.current.zoom * factor });
    const after = this.worldAt(about);
    const { x, y, zoom } = this.current;
    this.set({ x: x + before.x - after.x, y: y + before.y - after.y, zoom });
  }

  /** Shows as much as can be drawn, even if that is too small to play on. */
  fit(): void {
    const overview = frameBoard(this.board, this.size, 0);
    this.scene.camera = overview.zoom < frameBoard(this.board, this.size).zoom ? overview : undefined;
  }

  /** Pans as little as it takes to show the whole of a tile. */
  reveal(tile: Tile): void {
    const { x, y, zoom } = this.current;
    const excess = (offset: number, extent: number): number =>
      Math.sign(offset) * Math.max(0, Math.abs(offset) + 0.75 - extent / 2 / zoom);
    const byX = excess(tile.x + 0.5 - x, this.size.width);
    const byY = excess(tile.y + 0.5 - y, this.size.height);
    if (byX !== 0 || byY !== 0) this.set({ x: x + byX, y: y + byY, zoom });
  }

  private get size(): { width: number; height: number } {
    return { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
  }

  private get current(): Camera {
    return this.scene.camera ?? frameBoard(this.board, this.size);
  }

  private set(camera: Camera): void {
    this.scene.camera = limitCamera(camera, this.board, this.size);
  }

  private worldAt(point: Point): Point {
    const { x, y, zoom } = this.current;
    return { x: x + (point.x - this.size.width / 2) / zoom, y: y + (point.y - this.size.height / 2) / zoom };
  }
}
