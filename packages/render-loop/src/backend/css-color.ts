import { createBitmap } from "./bitmap.js";
import { memoize } from "./memoize.js";

/** Each sprite of a crowd may have a colour of its own. */
const COLORS_KEPT = 65_536;

export interface Rgba {
  /** Red is the lowest byte, as the GPU reads it. */
  readonly rgb: number;
  /** From 0 to 255. */
  readonly alpha: number;
}

export const WHITE: Rgba = { rgb: 0xffffff, alpha: 255 };

export const channelsOf = (rgb: number): [number, number, number] => [rgb & 255, (rgb >> 8) & 255, (rgb >> 16) & 255];

let swatch: CanvasRenderingContext2D | undefined;

function paintSwatch(css: string): Rgba {
  swatch ??= createBitmap(1, 1);
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = css;
  swatch.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = swatch.getImageData(0, 0, 1, 1).data;
  return { rgb: red | (green << 8) | (blue << 16), alpha };
}

/** Any CSS colour, as the browser reads it. */
export const readColor: (css: string) => Rgba = /* @__PURE__ */ memoize(paintSwatch, COLORS_KEPT);

export const readTint: (css: string) => Rgba = /* @__PURE__ */ memoize((css) => {
  if (!CSS.supports("color", css)) throw new TypeError(`a tint must be a CSS colour, such as "#f80"; got ${css}`);
  return paintSwatch(css);
}, COLORS_KEPT);
