import type { Layer, TileMap } from "../model.js";
import { type TileSprite, tileSpritesOf } from "./sprites.js";
import type { MapSurface } from "./surface.js";

/** Draws for one layer in one frame: with its opacity and tint, moved by its parallax, and only what shows. */
export class Brush {
  /** What the surface shows, in the layer's own space. */
  readonly visible: MapSurface["visible"];
  readonly spriteOf: (gid: number) => TileSprite | undefined;
  private readonly shiftX: number;
  private readonly shiftY: number;

  constructor(
    private readonly surface: MapSurface,
    map: TileMap,
    private readonly layer: Layer,
  ) {
    const { left, top, right, bottom } = surface.visible;
    const x = (1 - (layer.parallaxX ?? 1)) * ((left + right) / 2 - (map.parallaxOriginX ?? 0));
    const y = (1 - (layer.parallaxY ?? 1)) * ((top + bottom) / 2 - (map.parallaxOriginY ?? 0));
    [this.shiftX, this.shiftY] = [x, y];
    this.visible = { left: left - x, top: top - y, right: right - x, bottom: bottom - y };
    this.spriteOf = tileSpritesOf(map);
  }

  fill(name: string, x: number, y: number, width: number, height: number, flips?: TileSprite, opacity = 1): void {
    if (width <= 0 || height <= 0 || !this.shows(x, y, width, height)) return;
    this.surface.tile(name, (x + this.shiftX) / width, (y + this.shiftY) / height, width, {
      height,
      flip: flips?.flip,
      flipY: flips?.flipY,
      flipDiagonal: flips?.flipDiagonal,
      tint: this.layer.tint,
      alpha: this.layer.opacity * opacity,
    });
  }

  /** Stands a tile on (`left`, `bottom`), at a size. `turn` is in degrees, about a point of the layer. */
  tile(
    sprite: TileSprite,
    left: number,
    bottom: number,
    width: number,
    height: number,
    opacity = 1,
    turn?: { readonly degrees: number; readonly x: number; readonly y: number },
  ): void {
    const frame = sprite.frameAt(this.surface.time);
    if (!frame) return;
    const { tileset, flipDiagonal } = sprite;
    let [across, down] = [width, height];
    if (tileset.keepsAspect) {
      const scale = Math.min(width / frame.width, height / frame.height);
      [across, down] = [scale * frame.width, scale * frame.height];
    }
    const scaleX = across / frame.width;
    const scaleY = down / frame.height;
    // With its axes swapped, a tile lies on its side, and still stands on the same corner.
    const x = left + (flipDiagonal ? height : width) / 2 + tileset.offsetX * scaleX;
    const y = bottom - (flipDiagonal ? width : height) / 2 + tileset.offsetY * scaleY;
    if (!turn) {
      if (flipDiagonal) [across, down] = [down, across];
      this.fill(frame.name, x - across / 2, y - down / 2, across, down, sprite, opacity);
      return;
    }
    const rotation = (turn.degrees * Math.PI) / 180;
    const [sin, cos] = [Math.sin(rotation), Math.cos(rotation)];
    const centerX = turn.x + cos * (x - turn.x) - sin * (y - turn.y);
    const centerY = turn.y + sin * (x - turn.x) + cos * (y - turn.y);
    const reach = (across + down) / 2;
    if (!this.shows(centerX - reach, centerY - reach, 2 * reach, 2 * reach)) return;
    const look = { flip: sprite.flip, flipY: sprite.flipY, tint: this.layer.tint, alpha: this.layer.opacity * opacity };
    this.surface.sprite(frame.name, centerX + this.shiftX, centerY + this.shiftY, {
      ...look,
      rotation,
      scaleX,
      scaleY,
    });
  }

  private shows(x: number, y: number, width: number, height: number): boolean {
    const { left, top, right, bottom } = this.visible;
    return x < right && x + width > left && y < bottom && y + height > top;
  }
}
