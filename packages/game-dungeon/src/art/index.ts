import type { SpriteSource } from "@gridcade/asset-build/sources";
import { creatures } from "./figures/creatures.js";
import { monsters } from "./figures/monsters.js";
import { hudIcons } from "./icons/hud.js";
import { intents } from "./icons/intents.js";
import { effects } from "./overlay/effects.js";
import { markers } from "./overlay/markers.js";
import { decor } from "./terrain/decor.js";
import { gloom } from "./terrain/gloom.js";
import { terrain } from "./terrain/walls.js";
import { furniture } from "./things/furniture.js";
import { traps } from "./things/traps.js";

export { pixelsPerUnit } from "./sprite.js";

export const sprites: readonly SpriteSource[] = [
  ...terrain,
  ...decor,
  ...gloom,
  ...furniture,
  ...traps,
  ...creatures,
  ...monsters,
  ...markers,
  ...effects,
  ...intents,
  ...hudIcons,
];
