import type { SpriteSource } from "@gridcade/asset-build/sources";
import { arcadeFoeSprites } from "./arcade-foes.js";
import { arcadeWeaponSprites } from "./arcade-weapons.js";
import { backdropSprites } from "./backdrop.js";
import { bossSprites } from "./boss.js";
import { emblemSprites } from "./emblems.js";
import { explosionSprites } from "./explosions.js";
import { invaderSprites } from "./invaders.js";
import { shipSprites } from "./ship.js";
import { skyBodySprites } from "./sky-bodies.js";
import { weaponSprites } from "./weapons.js";

export { pixelsPerUnit } from "./airbrush.js";

export const sprites: readonly SpriteSource[] = [
  ...shipSprites,
  ...invaderSprites,
  ...weaponSprites,
  ...arcadeFoeSprites,
  ...arcadeWeaponSprites,
  ...bossSprites,
  ...explosionSprites,
  ...emblemSprites,
  ...backdropSprites,
  ...skyBodySprites,
];
