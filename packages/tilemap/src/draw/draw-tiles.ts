import type { TileLayer, TileMap } from "../model.js";
import { remembered } from "../query/remembered.js";
import type { Brush } from "./brush.js";

/** The longest side of any tile, and the largest offset of one, also as a share of its size. */
const extremesOf = remembered(({ tilesets }: TileMap) => {
  let [side, offset, share] = [0, 0, 0];
  for (const { tileWidth, tileHeight, offsetX, offsetY, tiles, image } of tilesets) {
    const own = Math.max(Math.abs(offsetX), Math.abs(offsetY));
    const sizes = image
      ? [{ width: tileWidth, height: tileHeight }]
      : Object.values(tiles).flatMap((tile) => tile.image ?? []);
    for (const { width, height } of sizes) {
      side = Math.max(side, width, height);
      offset = Math.max(offset, own);
      share = Math.max(share, own / Math.min(width, height));
    }
  }
  return { side, offset, share };
});

function drawCells(brush: Brush, map: TileMap, layer: TileLayer): void {
  const { width, height, tileWidth, tileHeight, offsetX, offsetY, cells } = layer;
  const { left, top, right, bottom } = brush.visible;
  // A large tile reaches up and to the right from a cell that is out of sight, and an offset moves one any way.
  const { side, offset, share } = extremesOf(map);
  const cell = Math.max(tileWidth, tileHeight);
  const [size, slack] = [Math.max(side, cell), Math.max(offset, share * cell)];
  const firstColumn = Math.max(0, Math.floor((left - offsetX - size - slack) / tileWidth));
  const lastColumn = Math.min(width - 1, Math.floor((right - offsetX + slack) / tileWidth));
  const firstRow = Math.max(0, Math.floor((top - offsetY - slack) / tileHeight));
  const lastRow = Math.min(height - 1, Math.floor((bottom - offsetY + size + slack) / tileHeight));
  const [leftwards, upwards] = [map.renderOrder?.startsWith("left"), map.renderOrder?.endsWith("up")];
  for (let down = firstRow; down <= lastRow; down++) {
    const row = upwards ? firstRow + lastRow - down : down;
    for (let across = firstColumn; across <= lastColumn; across++) {
      const column = leftwards ? firstColumn + lastColumn - across : across;
      const gid = cells[row * width + column];
      const sprite = gid && brush.spriteOf(gid);
      if (!sprite) continue;
      const size = sprite.tileset.fitsGrid ? { width: tileWidth, height: tileHeight } : sprite;
      brush.tile(sprite, offsetX + column * tileWidth, offsetY + (row + 1) * tileHeight, size.width, size.height);
    }
  }
}

export function drawTiles(brush: Brush, map: TileMap, layer: TileLayer): void {
  if (layer.cells.length > 0) drawCells(brush, map, layer);
  for (const [x, y, gid, alpha] of layer.placed ?? []) {
    const sprite = brush.spriteOf(gid);
    if (!sprite) continue;
    const { width, height } = sprite.tileset.fitsGrid ? { width: layer.tileWidth, height: layer.tileHeight } : sprite;
    brush.tile(sprite, layer.offsetX + x, layer.offsetY + y + height, width, height, alpha);
  }
}
