// For this repository's editor. It is not published, so it may change.
export { onContext } from "./backend/context-loss.js";
