import type { SpriteSource } from "@gridcade/asset-build/sources";
import { markers } from "./effects/markers.js";
import { particles } from "./effects/particles.js";
import { shots } from "./effects/shots.js";
import { hudIcons } from "./icons/hud.js";
import { outcomeIcons } from "./icons/outcomes.js";
import { gear } from "./monsters/gear.js";
import { monsters } from "./monsters/index.js";
import { landmarks } from "./scenery/landmarks.js";
import { offshore } from "./scenery/offshore.js";
import { plants } from "./scenery/plants.js";
import { borders } from "./terrain/border.js";
import { forest } from "./terrain/forest.js";
import { ground } from "./terrain/ground.js";
import { roads } from "./terrain/road.js";
import { towers } from "./towers/index.js";

export { pixelsPerTile } from "./drawing/sprite.js";

export const sprites: readonly SpriteSource[] = [
  ...ground,
  ...forest,
  ...roads,
  ...borders,
  ...plants,
  ...offshore,
  ...landmarks,
  ...towers,
  ...monsters,
  ...gear,
  ...shots,
  ...particles,
  ...markers,
  ...hudIcons,
  ...outcomeIcons,
];
