import { appConfig } from "@gridcade/app-shell/vite";
import { assets } from "@gridcade/asset-build";
import { pixelsPerUnit, sprites } from "@gridcade/game-dungeon/art";
import { effects, tracks } from "@gridcade/game-dungeon/sound";
import { devHost } from "./server/dev-host.js";

export default appConfig(import.meta.dirname, [assets({ sprites, pixelsPerUnit, effects, tracks }), devHost()]);
