// For this repository's apps and command. It is not published, so it may change.
export { onContext } from "./backend/context-loss.js";
export { type ChangedNumber, changedNumbers } from "./replay/changed-numbers.js";
export { MAX_REPLAY_BYTES } from "./replay/file.js";
