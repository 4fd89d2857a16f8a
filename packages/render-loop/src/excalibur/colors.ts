import { Color } from "excalibur";

const KEPT = 512;
const colors = new Map<string, Color>();
let swatch: CanvasRenderingContext2D | undefined;

/** Any CSS colour, as the browser reads it. */
export function toColor(css: string): Color {
  let color = colors.get(css);
  if (color) return color;
  swatch ??= document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = css;
  swatch.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = swatch.getImageData(0, 0, 1, 1).data;
  color = new Color(red, green, blue, alpha / 255);
  if (colors.size >= KEPT) colors.clear();
  colors.set(css, color);
  return color;
}
