import type { ExcaliburGraphicsContextWebGL } from "excalibur";
import { createBitmap } from "../backend/bitmap.js";
import type { Mark } from "../backend/mark.js";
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

  get(mark: Mark): Label {
    const key = `${mark.font}|${mark.color}|${mark.outline}|${mark.text}`;
    const label = this.labels.get(key) ?? rasterize(mark);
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

function rasterize(mark: Mark): Label {
  const context = createBitmap(1, 1);
  const margin = Math.ceil(mark.height / 4);
  context.font = mark.font;
  context.canvas.width = Math.min(WIDEST, Math.ceil(context.measureText(mark.text).width) + 2 * margin);
  context.canvas.height = Math.min(WIDEST, 2 * mark.height);
  paintText(context, mark, margin, mark.height);
  return { bitmap: context.canvas, margin, used: 0 };
}
