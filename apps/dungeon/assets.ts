import type { Assets } from "@gridcade/asset-build/sources";
import { pixelsPerUnit, sprites } from "@gridcade/game-dungeon/art";
import { effects, tracks } from "@gridcade/game-dungeon/sound";

export default { sprites, pixelsPerUnit, titleScale: 0.5, effects, tracks } satisfies Assets;
