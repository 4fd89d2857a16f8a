import { type App, createApp } from "@gridcade/game-kit";
import { type Assets, createAssets, createStage, type Stage } from "@gridcade/game-kit/excalibur";

export const app: App<"en" | "fr"> = createApp({
  name: "tower-defense",
  database: "gridcade",
  languages: ["en", "fr"],
});
export const assets: Assets = createAssets(app.settings);
export const stage: Stage = createStage({ background: "#1f2438", art: () => ({ atlases: assets.atlases }) });
export const { formatNumber } = app.languages;
