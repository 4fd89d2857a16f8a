import type { EggMap } from "@gridcade/eggmap";
import { paintMiniature } from "@gridcade/game-egg-hunter/view";

/** Rows are painted a few at a time, so that the picture is not in memory twice. */
const BAND_PIXELS = 512;

/** The whole map, at `side` pixels a cell. */
export function paintWhole(
  map: EggMap,
  tiles: readonly Uint8Array[],
  side: number,
  opacities?: readonly number[],
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: map.width * side,
    height: map.height * side,
  });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const band = Math.ceil(BAND_PIXELS / side);
  for (let y = 0; y < map.height; y += band) {
    const area = { x: 0, y, width: map.width, height: Math.min(band, map.height - y) };
    context?.putImageData(
      new ImageData(paintMiniature(map, tiles, { area, side, opacities }), canvas.width),
      0,
      y * side,
    );
  }
  return canvas;
}
