import type { SpriteSource } from "@gridcade/asset-build/sources";
import type { Drawing } from "@gridcade/svg-paint";
import { groundShadow } from "../drawing/paint.js";
import { sprite } from "../drawing/sprite.js";

export type Tier = 0 | 1 | 2;

/** Draws from the tile's centre, facing right, with the muzzle about 50 px up. */
export type TowerDrawing = (tier: Tier, firing: boolean) => Drawing;

export function towerSprites(kind: string, draw: TowerDrawing): SpriteSource[] {
  const shadow = groundShadow(1, 36, 57, 26);
  return ([0, 1, 2] as const).flatMap((tier) => [
    sprite(`tower-${kind}-${tier}`, 112, [shadow, draw(tier, false)]),
    sprite(`tower-${kind}-${tier}-fire`, 112, [shadow, draw(tier, true)]),
  ]);
}
