import { createApp } from "@gridcade/game-kit";
import { createAssets } from "@gridcade/game-kit/excalibur";

export const app = createApp({ name: "egg-hunter", database: "gridcade", languages: ["en", "fr"] });
export const assets = createAssets(app.settings);
