import { animationFrame, type SpriteOptions, type Surface } from "@gridcade/render-loop";
import type { Place } from "../rules/world.js";
import { spriteName } from "./sheet-pages.js";

/** Things on Z-index 5 take the layers between `standing` and `foreground`, by how far down the screen they are. */
export const LAYERS = {
  ground: 0,
  verges: 0.3,
  cover: 0.6,
  marks: 1,
  standing: 2,
  foreground: 3,
  flying: 4,
  effects: 5,
  guides: 6,
} as const;

/** One for a sprite that reaches out of its cell, and one for a step that has only begun. */
const ROWS_AROUND = 2;

const framesByPlace = new WeakMap<Place, string[][]>();

/** For each element, the sprites of its frames. */
function framesOf(place: Place, land: number): string[][] {
  const { elements, meta } = place.map;
  const frames =
    framesByPlace.get(place) ??
    elements.map((_, element) =>
      [element, ...(meta.animations?.[element] ?? []).filter((frame) => frame < elements.length)].map((frame) =>
        spriteName(land, frame),
      ),
    );
  framesByPlace.set(place, frames);
  return frames;
}

/** Draws a map's own elements on a world that wraps. */
export class Painter {
  readonly frames: readonly (readonly string[])[];

  constructor(
    readonly surface: Surface,
    readonly place: Place,
    land: number,
    /** Animation time; 0 for reduced motion. */
    readonly seconds: number,
  ) {
    this.frames = framesOf(place, land);
  }

  standAt(y: number): void {
    const { top, bottom } = this.surface.visible;
    this.surface.layer(LAYERS.standing + (y - top + 4) / (bottom - top + 8));
  }

  /** Calls back for each place on screen where a point shows: a small map shows several times. */
  forEachImage(x: number, y: number, visit: (x: number, y: number) => void): void {
    const { left, top, right, bottom } = this.surface.visible;
    const { width, height } = this.place.map;
    const firstX = x + width * Math.ceil((left - 1 - x) / width);
    if (firstX > right + 1) return;
    for (let down = y + height * Math.ceil((top - 1 - y) / height); down <= bottom + 1; down += height) {
      for (let across = firstX; across <= right + 1; across += width) visit(across, down);
    }
  }

  /**
   * Those of the things that are in the rows on screen, or a step from them. It takes no division, so a large map's
   * thousands cost a frame next to nothing.
   */
  inRowsShown<Thing extends { readonly cell: number }>(things: readonly Thing[]): Thing[] {
    const { top, bottom } = this.surface.visible;
    const { width, height } = this.place.map;
    const firstRow = Math.floor(top) - ROWS_AROUND;
    const first = ((((firstRow % height) + height) % height) * width) | 0;
    const span = (Math.min(height, Math.ceil(bottom) + ROWS_AROUND - firstRow) * width) | 0;
    const cells = width * height;
    const shown: Thing[] = [];
    for (let at = 0; at < things.length; at++) {
      const thing = things[at] as Thing;
      const past = thing.cell - first;
      // A cell before the first comes after the last, round the world.
      if (past + (cells & (past >> 31)) < span) shown.push(thing);
    }
    return shown;
  }

  /** A number that can be read on any ground. */
  count(value: number, x: number, y: number, size: number): void {
    this.surface.text(String(value), x, y, { size, align: "center", outline: "#43305e", font: "Fredoka, sans-serif" });
  }

  /** The frame that a thing at rest shows now. */
  still(element: number, phase = 0): string | undefined {
    const frames = this.frames[element];
    return frames && (frames.length === 1 ? frames[0] : animationFrame(frames, this.seconds + phase, { rate: 2.5 }));
  }

  /** A character, `stride` of the way through its steps. One with a single picture rocks in place of walking. */
  character(
    element: number,
    spare: string,
    x: number,
    y: number,
    stride: number | undefined,
    options: SpriteOptions,
  ): void {
    const [standing = spare, ...walking] = this.frames[element] ?? [];
    const scale = (options.scale ?? 1) * (this.frames[element] ? 1 : spare === "hero" ? 0.45 : 1);
    const swing = stride === undefined ? 0 : Math.sin(stride * Math.PI);
    const name =
      stride === undefined || walking.length === 0
        ? standing
        : animationFrame(walking, stride, { rate: walking.length / 2 });
    const rocking = walking.length === 0 && this.seconds > 0 ? swing : 0;
    this.surface.sprite(name, x, y - 0.12 - 0.08 * Math.abs(rocking), { ...options, scale, rotation: 0.12 * rocking });
  }
}
