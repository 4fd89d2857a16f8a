export { BUILT_IN_MUSIC } from "./built-in-music.js";
export { checkLevel, type LookUps } from "./check-level.js";
export { completionsAt } from "./completion.js";
export { type Problem, placeProblems } from "./fixes.js";
export { type Hover, hoverAt } from "./hover.js";
export { findMusic } from "./music-match.js";
export { figuresOfWave } from "./wave-figures.js";
export { en as englishLevelWords, type LevelWords } from "./words/en.js";
export { fr as frenchLevelWords } from "./words/fr.js";
