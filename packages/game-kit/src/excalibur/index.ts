export { type Assets, createAssets } from "./assets.js";
export { createStage, type Stage, type StageOptions, type StageView } from "./stage.js";
export { type GameOptions, startGame } from "./start-game.js";
