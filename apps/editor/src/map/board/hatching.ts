import { lastingCanvas } from "@gridcade/game-kit";
import type { Art } from "@gridcade/render-loop";
import type { Area } from "../model/index.js";

export const HATCH = "hatch";

/** How much of its light a pixel keeps. Stripes, so that what is out of reach is not told by colour alone. */
const lightAt = (x: number, y: number, period: number): number => ((x + y) % period < period / 4 ? 0.2 : 0.45);

/** The sprite that covers a cell which is out of reach. */
export function hatchArt(): Art {
  const side = 64;
  const pixels = new ImageData(side, side);
  for (let at = 0; at < side * side; at++)
    pixels.data[4 * at + 3] = 255 * (1 - lightAt(at % side, Math.floor(at / side), 16));
  const image = lastingCanvas(pixels);
  return { atlases: [{ image, frames: { [HATCH]: { x: 0, y: 0, width: side, height: side } } }] };
}

/** The same, on the miniature of an area. */
export function hatchMiniature(
  pixels: Uint8ClampedArray,
  area: Area,
  side: number,
  reached: (x: number, y: number) => boolean,
): void {
  const target = new Uint32Array(pixels.buffer);
  for (let row = 0; row < area.height; row++) {
    for (let column = 0; column < area.width; column++) {
      if (reached(area.x + column, area.y + row)) continue;
      for (let y = row * side; y < (row + 1) * side; y++) {
        for (let x = column * side; x < (column + 1) * side; x++) {
          const at = y * area.width * side + x;
          const [pixel, light] = [target[at] as number, (256 * lightAt(area.x * side + x, area.y * side + y, 8)) | 0];
          const redBlue = (((pixel & 0xff00ff) * light) >>> 8) & 0xff00ff;
          target[at] = 0xff000000 | redBlue | ((((pixel & 0xff00) * light) >>> 8) & 0xff00);
        }
      }
    }
  }
}
