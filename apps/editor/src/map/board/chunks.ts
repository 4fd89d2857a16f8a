import type { Art, Bounds, Surface } from "@gridcade/render-loop";
import { clamp } from "../../clamp.js";
import { type Area, overlap, type Size } from "../model/area.js";

interface Chunk {
  readonly name: string;
  readonly context: CanvasRenderingContext2D;
  /** Pixels to a cell. */
  side: number;
  column: number;
  row: number;
  /** The cells that have changed since it was painted. */
  stale: Area | undefined;
  painted: boolean;
  /** It has been given to the view as a sprite. */
  loaded: boolean;
  lastFrame: number;
}

const PIXELS = 256;
/** At a pixel a cell, a whole chunk would take too much of one frame: it is painted this many cells at a time. */
const BAND_CELLS = 8192;
const MOST_KEPT = 320;
const PAINT_MS = 2;
/** Of the time between frames. Where they are far apart, a fixed time in each would take seconds to end. */
const PAINT_SHARE = 0.25;
/** A change this large comes from a fill or an undo, and is painted in one go, as a map of a new size is. */
const SWEEPING_CELLS = 100_000;
const SWEEPING_PAINT_MS = 150;

const cellsAcross = (side: number): number => PIXELS / side;
const keyOf = (side: number, column: number, row: number): number => (side * 1024 + row) * 1024 + column;
const isUsable = ({ painted, loaded }: Chunk): boolean => painted && loaded;

function union(a: Area, b: Area): Area {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/**
 * The map from afar, as square pictures at several levels of detail. Only what changed is painted again, and for no
 * longer than a frame can spare. The coarsest level is always kept: it is the minimap, and stands in for the others.
 */
export class Chunks {
  /** Rises when the coarsest level changes. */
  overviewVersion = 0;
  private readonly overview = new Map<number, Chunk>();
  /** The least lately drawn comes first. */
  private readonly details = new Map<number, Chunk>();
  private readonly wanted = new Set<Chunk>();
  private size: Size = { width: 0, height: 0 };
  private frame = 0;
  private made = 0;
  private lastComplete = 1;
  private swept = false;
  /** When the last frame's painting stopped, if it left some to do. */
  private stoppedAt: number | undefined;

  constructor(
    private readonly paint: (area: Area, side: number) => Uint8ClampedArray<ArrayBuffer>,
    private readonly load: (art: Art) => Promise<void>,
  ) {}

  /** With no area, the whole map has changed. */
  invalidate(size: Size, area: Area = { x: 0, y: 0, width: size.width, height: size.height }): void {
    const resized = size.width !== this.size.width || size.height !== this.size.height;
    this.size = { width: size.width, height: size.height };
    this.swept ||= resized || area.width * area.height >= SWEEPING_CELLS;
    for (const chunk of [...this.overview.values(), ...this.details.values()]) {
      if (resized) this.reset(chunk);
      const touched = overlap(this.areaOf(chunk), area);
      if (touched) chunk.stale = chunk.stale ? union(chunk.stale, touched) : touched;
    }
    const all = { left: 0, top: 0, right: size.width, bottom: size.height };
    if (resized) this.forEachIn(all, 1, (column, row) => this.chunkAt(1, column, row));
  }

  /** Paints what `sights` will need at this scale, in device pixels a cell. True while there is more to do. */
  prepare(sights: readonly Bounds[], scale: number): boolean {
    const now = performance.now();
    const spare = clamp(PAINT_SHARE * (now - (this.stoppedAt ?? now)), PAINT_MS, SWEEPING_PAINT_MS);
    const deadline = now + (this.swept ? SWEEPING_PAINT_MS : spare);
    this.swept = false;
    this.frame++;
    this.wanted.clear();
    const side = sideFor(scale);
    for (const sight of sights) {
      this.forEachIn(sight, side, (column, row) => this.wanted.add(this.chunkAt(side, column, row)));
      // Whatever the time: a hole in the picture would show, with nothing to stand in for it.
      this.forEachIn(sight, 1, (column, row) => {
        const standIn = this.chunkAt(1, column, row);
        while (!standIn.painted && standIn.stale) this.repaint(standIn);
      });
    }
    const stale = [...new Set([...this.wanted, ...this.overview.values()])].filter((chunk) => chunk.stale);
    for (const chunk of stale) {
      do this.repaint(chunk);
      while (chunk.stale && performance.now() < deadline);
      if (performance.now() > deadline) break;
    }
    const unfinished = stale.some((chunk) => chunk.stale) || ![...this.wanted].every(isUsable);
    this.stoppedAt = unfinished ? performance.now() : undefined;
    return unfinished;
  }

  draw(surface: Surface, scale: number): void {
    const side = sideFor(scale);
    const complete = [...this.wanted].every(isUsable);
    for (const level of complete ? [side] : new Set([1, this.lastComplete, side])) {
      const across = cellsAcross(level);
      this.forEachIn(surface.visible, level, (column, row) => {
        const chunk = (level === 1 ? this.overview : this.details).get(keyOf(level, column, row));
        if (chunk && isUsable(chunk)) surface.tile(chunk.name, column, row, across);
      });
    }
    if (complete) this.lastComplete = side;
  }

  /** In world units, one to a cell. */
  drawOverview(context: CanvasRenderingContext2D): void {
    for (const { context: source, column, row } of this.overview.values())
      context.drawImage(source.canvas, column * PIXELS, row * PIXELS);
  }

  private forEachIn(
    { left, top, right, bottom }: Bounds,
    side: number,
    visit: (column: number, row: number) => void,
  ): void {
    const across = cellsAcross(side);
    for (let row = Math.max(0, Math.floor(top / across)); row * across < Math.min(bottom, this.size.height); row++) {
      const end = Math.min(right, this.size.width);
      for (let column = Math.max(0, Math.floor(left / across)); column * across < end; column++) visit(column, row);
    }
  }

  private chunkAt(side: number, column: number, row: number): Chunk {
    const store = side === 1 ? this.overview : this.details;
    const key = keyOf(side, column, row);
    let chunk = store.get(key);
    if (!chunk) {
      chunk = Object.assign(this.spareFor(side), { side, column, row });
      this.reset(chunk);
    }
    chunk.lastFrame = this.frame;
    if (side > 1) store.delete(key);
    store.set(key, chunk);
    return chunk;
  }

  /** Canvases are used again, because a view never forgets a sprite. */
  private spareFor(side: number): Chunk {
    const [key, oldest] = this.details.entries().next().value ?? [];
    if (side > 1 && oldest && this.details.size >= MOST_KEPT && oldest.lastFrame < this.frame) {
      this.details.delete(key as number);
      return oldest;
    }
    const image = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
    const name = `chunk:${this.made++}`;
    const context = image.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    const chunk = {
      name,
      context,
      side,
      column: 0,
      row: 0,
      stale: undefined,
      painted: false,
      loaded: false,
      lastFrame: 0,
    };
    const frames = { [name]: { x: 0, y: 0, width: PIXELS, height: PIXELS } };
    this.load({ atlases: [{ image, frames }] }).then(() => Object.assign(chunk, { loaded: true }));
    return chunk;
  }

  private reset(chunk: Chunk): void {
    chunk.context.clearRect(0, 0, PIXELS, PIXELS);
    chunk.painted = false;
    chunk.stale = overlap(this.areaOf(chunk), { x: 0, y: 0, ...this.size });
  }

  private areaOf({ side, column, row }: Chunk): Area {
    const across = cellsAcross(side);
    return { x: column * across, y: row * across, width: across, height: across };
  }

  private repaint(chunk: Chunk): void {
    const { side, context } = chunk;
    const [stale, corner] = [chunk.stale as Area, this.areaOf(chunk)];
    const area = { ...stale, height: Math.min(stale.height, Math.ceil(BAND_CELLS / stale.width)) };
    const pixels = new ImageData(this.paint(area, side), area.width * side);
    context.putImageData(pixels, (area.x - corner.x) * side, (area.y - corner.y) * side);
    // How Excalibur is told that a canvas it has made a texture of has changed.
    context.canvas.setAttribute("forceUpload", "true");
    chunk.stale = overlap(stale, { ...stale, y: stale.y + area.height });
    chunk.painted ||= !chunk.stale;
    if (side === 1) this.overviewVersion++;
  }
}

function sideFor(scale: number): number {
  return 2 ** clamp(Math.round(Math.log2(scale) + 0.3), 0, 6);
}
