import { BACKGROUND } from "@gridcade/game-dungeon/view";
import { createApp } from "@gridcade/game-kit";
import { createAssets, createStage } from "@gridcade/game-kit/excalibur";

export const app = createApp({ name: "dungeon", database: "gridcade", languages: ["en", "fr"] });
export const assets = createAssets(app.settings);
export const stage = createStage({ background: BACKGROUND, art: () => ({ atlases: assets.atlases }) });
