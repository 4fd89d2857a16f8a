import { createBitmap } from "./bitmap.js";

let swatch: CanvasRenderingContext2D | undefined;

/** Any CSS colour, as the browser reads it: red, green, blue and alpha, each from 0 to 255. */
export function readColor(css: string): [red: number, green: number, blue: number, alpha: number] {
  swatch ??= createBitmap(1, 1);
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = css;
  swatch.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = swatch.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha];
}
