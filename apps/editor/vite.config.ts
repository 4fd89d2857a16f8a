import { join } from "node:path";
import { appConfig, mountApps } from "@gridcade/app-shell/vite";
import { assets } from "@gridcade/asset-build";
import { pixelsPerTile, sprites } from "@gridcade/game-tower-defense/art";

/** A level is tried in its own game, so the editor brings both games along when it is served alone. */
const GAMES = ["egg-hunter", "tower-defense"].map((folder) => join(import.meta.dirname, "..", folder));

export default appConfig(import.meta.dirname, [
  assets({ sprites, pixelsPerUnit: pixelsPerTile, effects: {}, tracks: {} }),
  mountApps(GAMES),
]);
