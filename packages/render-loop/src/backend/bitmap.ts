import type { AtlasImage } from "../drawing/atlas.js";
import { finished } from "./finished.js";

export type Bitmap = HTMLImageElement | HTMLCanvasElement;

/** In main memory, where a reset of the GPU does not erase it. */
export function createBitmap(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** In its own pixels, whatever size the page shows it at. */
export function sizeOf(bitmap: Bitmap): [width: number, height: number] {
  const { naturalWidth, naturalHeight } = bitmap as HTMLImageElement;
  return [naturalWidth || bitmap.width, naturalHeight || bitmap.height];
}

export function loadImage(source: AtlasImage): Promise<Bitmap> {
  if (typeof source !== "string" && (source as HTMLImageElement).complete !== false) return Promise.resolve(source);
  const image =
    typeof source === "string"
      ? Object.assign(new Image(), { crossOrigin: "anonymous", src: source })
      : (source as HTMLImageElement);
  return new Promise((resolve, reject) => {
    const url = String(image.getAttribute("src")).slice(0, 200);
    image.addEventListener("load", () => resolve(image));
    image.addEventListener("error", () => reject(new Error(`the image ${url} could not be loaded`)));
  });
}

/** Lets `edit` change the context's RGBA pixels. */
export function editPixels(context: CanvasRenderingContext2D, edit: (rgba: Uint8ClampedArray) => void): void {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  edit(pixels.data);
  context.putImageData(pixels, 0, 0);
}

/** A copy in which the pixels of one colour are clear. */
export function withColorKey(bitmap: Bitmap, color: string): Bitmap {
  if (!/^#?[\da-f]{6}$/i.test(color)) throw new Error(`its transparentColor must be "#rrggbb"; got ${color}`);
  const key = Number.parseInt(color.slice(-6), 16);
  const context = createBitmap(...sizeOf(bitmap));
  context.drawImage(bitmap, 0, 0);
  editPixels(context, (rgba) => {
    const view = new DataView(rgba.buffer);
    for (let at = 0; at < rgba.length; at += 4) if (view.getUint32(at) >>> 8 === key) rgba[at + 3] = 0;
  });
  return finished(context);
}
