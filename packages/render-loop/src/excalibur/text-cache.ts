import type { ExcaliburGraphicsContextWebGL } from "excalibur";
import { createBitmap } from "../backend/bitmap.js";
import type { TextLine } from "../backend/paint.js";
import { paintText } from "../backend/paint-2d.js";

const IDLE_FRAMES = 120;
const WIDEST = 4096;

interface Label {
  readonly bitmap: HTMLCanvasElement;
  /** Room around the letters, for their outline. */
  readonly margin: number;
  used: number;
}

/** Lines of text as textures. A score changes all the time, so those that go unused are freed. */
export class TextCache {
  private readonly labels = new Map<string, Label>();
  private frame = 0;

  get(line: TextLine): Label {
    const key = `${line.font}|${line.color}|${line.outline}|${line.text}`;
    const label = this.labels.get(key) ?? rasterize(line);
    label.used = this.frame;
    this.labels.set(key, label);
    return label;
  }

  bitmaps(): HTMLCanvasElement[] {
    return Array.from(this.labels.values(), ({ bitmap }) => bitmap);
  }

  endFrame(context: ExcaliburGraphicsContextWebGL): void {
    if (++this.frame % IDLE_FRAMES !== 0) return;
    for (const [key, label] of this.labels) {
      if (label.used > this.frame - IDLE_FRAMES) continue;
      this.labels.delete(key);
      context.textureLoader.delete(label.bitmap);
    }
  }
}

function rasterize(line: TextLine): Label {
  const context = createBitmap(1, 1);
  const margin = Math.ceil(line.size / 4);
  context.font = line.font;
  context.canvas.width = Math.min(WIDEST, Math.ceil(context.measureText(line.text).width) + 2 * margin);
  context.canvas.height = Math.min(WIDEST, 2 * line.size);
  paintText(context, line, margin, line.size);
  return { bitmap: context.canvas, margin, used: 0 };
}
