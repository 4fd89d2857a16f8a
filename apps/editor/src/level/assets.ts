import { type Assets, createAssets } from "@gridcade/game-kit/excalibur";
import { app } from "../app.js";

/** The tower defence's sprites. They load with the level editor. */
export const assets: Assets = createAssets(app.settings);
