import { appConfig } from "@gridcade/app-shell/vite";
import { assets } from "@gridcade/asset-build";
import { pixelsPerUnit, sprites } from "@gridcade/game-invaders/art";
import { effects, tracks } from "@gridcade/game-invaders/sound";

export default appConfig(import.meta.dirname, [assets({ sprites, pixelsPerUnit, effects, tracks })]);
