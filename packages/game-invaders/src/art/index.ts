import type { SpriteSource } from "@gridcade/asset-build/sources";
import { backdropSprites } from "./backdrop.js";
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
  ...explosionSprites,
  ...emblemSprites,
  ...backdropSprites,
  ...skyBodySprites,
];
