import type { ImageLayer, TileMap } from "../model.js";
import type { Brush } from "./brush.js";
import { spriteName } from "./sprites.js";

/** The copies of an image along one axis. */
interface Copies {
  readonly start: number;
  readonly size: number;
  readonly count: number;
}

function copiesOver(from: number, to: number, start: number, pixels: number, scale: number, repeats: boolean): Copies {
  const size = pixels * scale;
  if (!repeats) return { start, size, count: 1 };
  // A sky is often a gradient one pixel wide.
  if (pixels === 1) return { start: from, size: to - from, count: 1 };
  const first = start + Math.floor((from - start) / size) * size;
  return { start: first, size, count: Math.ceil((to - first) / size) };
}

export function drawImage(brush: Brush, map: TileMap, layer: ImageLayer): void {
  const { image, offsetX, offsetY, scaleX = 1, scaleY = 1, repeatX, repeatY } = layer;
  if (!image || image.width * scaleX <= 0 || image.height * scaleY <= 0) return;
  const { left, top, right, bottom } = brush.visible;
  const across = copiesOver(left, right, offsetX, image.width, scaleX, repeatX);
  const down = copiesOver(top, bottom, offsetY, image.height, scaleY, repeatY);
  const name = spriteName(map, image);
  for (let row = 0; row < down.count; row++) {
    for (let column = 0; column < across.count; column++)
      brush.fill(name, across.start + column * across.size, down.start + row * down.size, across.size, down.size);
  }
}
