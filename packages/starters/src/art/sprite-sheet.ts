import { CELL, compose, enlarge, nth, type Part, type Picture } from "./picture.js";
import { type Palette, pngOf } from "./png.js";

export interface Animation {
  readonly frames: readonly Picture[];
  /** Milliseconds to a frame; 100 by default. */
  readonly duration?: number;
}

const COLUMNS = 8;

/** A sheet with a tag for each animation, its JSON in Aseprite's array form, and an icon of the first frame. */
export function spriteFiles(
  animations: Readonly<Record<string, Animation>>,
  palette: Palette,
): Record<string, Uint8Array | string> {
  const parts: Part[] = [];
  const frames: object[] = [];
  const frameTags: object[] = [];
  for (const [name, { frames: pictures, duration = 100 }] of Object.entries(animations)) {
    const from = frames.length;
    for (const picture of pictures) {
      const [x, y] = [(frames.length % COLUMNS) * CELL, Math.floor(frames.length / COLUMNS) * CELL];
      parts.push([picture, x, y]);
      frames.push({
        filename: `sprites ${frames.length}.aseprite`,
        frame: { x, y, w: CELL, h: CELL },
        rotated: false,
        trimmed: false,
        spriteSourceSize: { x: 0, y: 0, w: CELL, h: CELL },
        sourceSize: { w: CELL, h: CELL },
        duration,
      });
    }
    frameTags.push({ name, from, to: frames.length - 1, direction: "forward", color: "#000000ff" });
  }
  const size = { w: COLUMNS * CELL, h: Math.ceil(frames.length / COLUMNS) * CELL };
  const meta = { app: "Gridcade", version: "1", image: "sprites.png", format: "RGBA8888", size, scale: "1", frameTags };
  const hero = nth(
    parts.map(([picture]) => picture),
    0,
  );
  return {
    "art/sprites.png": pngOf(compose(size.w, size.h, parts), palette),
    "art/sprites.json": `${JSON.stringify({ frames, meta }, null, 2)}\n`,
    "art/icon.png": pngOf(enlarge(hero, 2), palette),
  };
}
