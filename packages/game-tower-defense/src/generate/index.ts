export { DIFFICULTIES, type Difficulty } from "./difficulties.js";
export { draftLevel, type GenerateOptions, generateLevel } from "./generate-level.js";
export { commandFor, withComments } from "./level-text.js";
export { levelNameOf } from "./names.js";
