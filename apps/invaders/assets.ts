import type { Assets } from "@gridcade/asset-build/sources";
import { pixelsPerUnit, sprites } from "@gridcade/game-invaders/art";
import { effects, tracks } from "@gridcade/game-invaders/sound";

export default { sprites, pixelsPerUnit, titleScale: 0.5, effects, tracks } satisfies Assets;
