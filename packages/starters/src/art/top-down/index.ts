import { GEM, SPARK } from "../gem.js";
import { spriteFiles } from "../sprite-sheet.js";
import { CRYPT } from "./crypt.js";
import { PALETTE } from "./palette.js";
import { PEOPLE } from "./people.js";

export function topDownArt(): Record<string, Uint8Array | string> {
  return spriteFiles({ ...PEOPLE, gem: GEM, spark: SPARK, ...CRYPT }, PALETTE);
}
