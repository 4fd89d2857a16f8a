import type { Art, Atlas, Frame } from "../drawing/view.js";

export type Bitmap = HTMLImageElement | HTMLCanvasElement;

/** An image, then its halves, each made when first needed. */
interface Sheet {
  readonly levels: Bitmap[];
  readonly deepest: number;
}

export interface Sprite extends Required<Frame> {
  readonly sheet: Sheet;
  readonly pixelsPerUnit: number;
}

/** In main memory, where a reset of the GPU does not erase it. */
export function createBitmap(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/**
 * The sheet halved `level` times. Neither backend has mipmaps, and art drawn below half its size sparkles without.
 */
export function reduced(sheet: Sheet, level: number): Bitmap {
  let bitmap = sheet.levels[level];
  if (!bitmap) {
    const larger = reduced(sheet, level - 1);
    const context = createBitmap(Math.ceil(larger.width / 2), Math.ceil(larger.height / 2));
    context.drawImage(larger, 0, 0, larger.width / 2, larger.height / 2);
    bitmap = context.canvas;
    sheet.levels[level] = bitmap;
  }
  return bitmap;
}

function loadImage(source: Atlas["image"]): Promise<Bitmap> {
  if (typeof source !== "string") return Promise.resolve(source);
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.crossOrigin = "anonymous";
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(`the image ${source.slice(0, 200)} could not be loaded`));
    image.src = source;
  });
}

export class SpriteStore {
  private readonly sprites = new Map<string, Sprite>();
  private loading = 0;

  async load({ sprites = {}, atlases = [] }: Art): Promise<void> {
    this.loading++;
    try {
      await Promise.all([
        ...atlases.map(async (atlas) => this.add(await loadImage(atlas.image), atlas)),
        ...Object.entries(sprites).map(async ([name, url]) => {
          const image = await loadImage(url);
          this.add(image, { image, frames: { [name]: { x: 0, y: 0, width: image.width, height: image.height } } });
        }),
      ]);
    } finally {
      this.loading--;
    }
  }

  /** Nothing while art is still loading; after that, an unknown name is the caller's mistake. */
  get(name: string): Sprite | undefined {
    const sprite = this.sprites.get(name);
    if (sprite || this.loading > 0) return sprite;
    throw new Error(`no sprite is called "${name}"; give it to createView in sprites or atlases`);
  }

  bitmaps(): Set<Bitmap> {
    return new Set([...this.sprites.values()].flatMap(({ sheet }) => sheet.levels));
  }

  private add(image: Bitmap, { frames, pixelsPerUnit = 1, padding = 0 }: Atlas): void {
    const sheet = { levels: [image], deepest: Math.max(0, Math.floor(Math.log2(padding)) - 1) };
    for (const [name, { x, y, width, height, anchorX = width / 2, anchorY = height / 2 }] of Object.entries(frames)) {
      this.sprites.set(name, { sheet, pixelsPerUnit, x, y, width, height, anchorX, anchorY });
    }
  }
}
