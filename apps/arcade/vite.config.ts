import { appConfig } from "@gridcade/asset-build/vite";
import { offline } from "@gridcade/game-kit/vite";
import { OFFLINE } from "./site/offline-options.js";
import { siblingApps } from "./site/sibling-apps.js";

export default appConfig(import.meta.dirname, [siblingApps(import.meta.dirname), offline(OFFLINE)], "/");
