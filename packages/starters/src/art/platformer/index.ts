import { GEM, SPARK } from "../gem.js";
import { pngOf } from "../png.js";
import { spriteFiles } from "../sprite-sheet.js";
import { clouds, hills } from "./backdrops.js";
import { FOX } from "./fox.js";
import { PALETTE } from "./palette.js";
import { BEETLE, FLAG, LIFT_LEFT, LIFT_RIGHT } from "./things.js";
import { tilesetJson, tilesPicture } from "./tileset.js";

export function platformerArt(): Record<string, Uint8Array | string> {
  const things = {
    beetle: BEETLE,
    gem: GEM,
    flag: FLAG,
    spark: SPARK,
    "lift-left": LIFT_LEFT,
    "lift-right": LIFT_RIGHT,
  };
  return {
    ...spriteFiles({ ...FOX, ...things }, PALETTE),
    "levels/tiles.png": pngOf(tilesPicture(), PALETTE),
    "levels/tiles.tsj": tilesetJson(),
    "levels/hills.png": pngOf(hills(), PALETTE),
    "levels/clouds.png": pngOf(clouds(), PALETTE),
  };
}
