import type { SpriteSource } from "@gridcade/asset-build/sources";
import { monsterSprites } from "./animation.js";
import { stoneChild, stoneGiant } from "./golems.js";
import { foolKnight, scienceKnight } from "./knights.js";
import { mage } from "./mage.js";
import { ninja } from "./ninja.js";
import { blueOgre, malletOgre, ogreKnight } from "./ogres.js";
import { scorpion } from "./scorpion.js";

export const monsters: readonly SpriteSource[] = [
  scorpion,
  mage,
  malletOgre,
  scienceKnight,
  ogreKnight,
  foolKnight,
  blueOgre,
  stoneChild,
  ninja,
  stoneGiant,
].flatMap(monsterSprites);
