import type { Assets } from "@gridcade/asset-build/sources";
import { pixelsPerTile, sprites } from "@gridcade/game-tower-defense/art";
import { effects, tracks } from "@gridcade/game-tower-defense/sound";

export default { sprites, pixelsPerUnit: pixelsPerTile, titleScale: 0.5, effects, tracks } satisfies Assets;
