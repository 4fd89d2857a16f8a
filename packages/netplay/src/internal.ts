// For this repository's tests and trials. It is not published, so it may change.
export { applyPatch, patchBetween } from "./protocol/patch.js";
export { patchView } from "./protocol/patch-view.js";
