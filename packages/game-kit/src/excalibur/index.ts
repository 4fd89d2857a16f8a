export type { GameOptions } from "../start/options.js";
export { type Assets, createAssets } from "./assets.js";
export { createStage, type Stage, type StageOptions, type StageView } from "./stage.js";
export { startGame } from "./start-game.js";
