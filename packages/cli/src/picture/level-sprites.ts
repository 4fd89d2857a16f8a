// The build replaces this module by what print-level-sprites.ts prints, which has the same export.
import { drawSprite } from "@gridcade/asset-build/sprite";
import { pixelsPerTile, sprites } from "@gridcade/game-tower-defense/art";
import type { Sprite } from "./bitmap.js";

export function levelSprite(name: string): Sprite | undefined {
  const source = sprites.find((sprite) => sprite.name === name);
  return source && { ...drawSprite(source), pixelsPerUnit: pixelsPerTile };
}
