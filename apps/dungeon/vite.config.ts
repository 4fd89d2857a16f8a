import { appConfig, assets } from "@gridcade/asset-build/vite";
import { pixelsPerUnit, sprites } from "@gridcade/game-dungeon/art";
import { effects, tracks } from "@gridcade/game-dungeon/sound";
import { devHost } from "./server/dev-host.js";

export default appConfig(import.meta.dirname, [assets({ sprites, pixelsPerUnit, effects, tracks }), devHost()]);
