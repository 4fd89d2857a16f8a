import { join } from "node:path";
import { appConfig, assets, mountApps } from "@gridcade/asset-build/vite";
import { loadingPage } from "@gridcade/game-kit/vite";

/** A level is tried in its own game, so the editor brings both games along when it is served alone. */
const GAMES = ["egg-hunter", "tower-defense"].map((folder) => join(import.meta.dirname, "..", folder));

export default appConfig(import.meta.dirname, [assets(), loadingPage(), mountApps(GAMES)]);
