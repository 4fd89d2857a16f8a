import { type Point, panned, revealing, type Size, worldAt, zoomedTo } from "@gridcade/app-shell/camera";
import { frameBoard, limitCamera, type Scene } from "@gridcade/game-tower-defense/view";
import type { Camera } from "@gridcade/render-loop";
import type { Board, Tile } from "@gridcade/tdl-parser";

/** Pans and zooms a scene. Until it is moved, the board stays framed to fit. */
export class BoardCamera {
  constructor(
    private readonly scene: Scene,
    private readonly board: Board,
    private readonly canvas: HTMLCanvasElement,
  ) {}

  tileAt(point: Point): Tile {
    const { x, y } = worldAt(this.current, this.size, point);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  pan(by: Point): void {
    this.set(panned(this.current, by));
  }

  /** What is under `about` stays there. */
  zoom(factor: number, about: Point = { x: this.size.width / 2, y: this.size.height / 2 }): void {
    const { current, size } = this;
    const { zoom } = limitCamera({ ...current, zoom: current.zoom * factor }, this.board, size);
    this.set(zoomedTo(current, size, zoom, about));
  }

  /** Shows as much as can be drawn, even if that is too small to play on. */
  fit(): void {
    const overview = frameBoard(this.board, this.size, 0);
    this.scene.camera = overview.zoom < frameBoard(this.board, this.size).zoom ? overview : undefined;
  }

  /** Pans as little as it takes to show the whole of a tile. */
  reveal(tile: Tile): void {
    const moved = revealing(this.current, this.size, tile, 0.25);
    if (moved) this.set(moved);
  }

  private get size(): Size {
    return { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
  }

  private get current(): Camera {
    return this.scene.camera ?? frameBoard(this.board, this.size);
  }

  private set(camera: Camera): void {
    this.scene.camera = limitCamera(camera, this.board, this.size);
  }
}
