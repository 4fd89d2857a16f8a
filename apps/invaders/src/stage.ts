import { NUMBERS } from "@gridcade/game-invaders/rules";
import { BACKGROUND } from "@gridcade/game-invaders/view";
import { createAssets, createStage } from "@gridcade/game-kit/excalibur";
import { app } from "./app.js";

export const assets = createAssets(app.settings);
export const stage = createStage({
  size: NUMBERS.field,
  background: BACKGROUND,
  art: () => ({ atlases: assets.atlases }),
});
