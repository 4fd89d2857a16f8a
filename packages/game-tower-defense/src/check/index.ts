export { checkLevel, type LookUps } from "./check-level.js";
export { findMusic } from "./music-match.js";
