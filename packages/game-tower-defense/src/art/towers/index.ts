import type { SpriteSource } from "@gridcade/asset-build/sources";
import { arrowTower } from "./arrow.js";
import { bombTower } from "./bomb.js";
import { iceTower } from "./ice.js";
import { poisonTower } from "./poison.js";
import { towerSprites } from "./tower.js";

export const towers: readonly SpriteSource[] = [
  ...towerSprites("arrow", arrowTower),
  ...towerSprites("bomb", bombTower),
  ...towerSprites("ice", iceTower),
  ...towerSprites("poison", poisonTower),
];
