import { appConfig, assets } from "@gridcade/asset-build/vite";
import { pixelsPerUnit, sprites } from "@gridcade/game-invaders/art";
import { effects, tracks } from "@gridcade/game-invaders/sound";

export default appConfig(import.meta.dirname, [assets({ sprites, pixelsPerUnit, effects, tracks })]);
