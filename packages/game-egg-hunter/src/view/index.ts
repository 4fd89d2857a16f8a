export { hintFor, type Warning, warningFor } from "./hints.js";
export { incubatorsInUse, queueIfDeposited, winsIn } from "./incubators.js";
export { paintMiniature } from "./miniature.js";
export { chartPage, drawMinimap } from "./minimap.js";
export { createScene, leastZoom, type SceneOptions, usualZoom } from "./scene.js";
export { type SheetPage, sheetPages, tilePages } from "./sheet-pages.js";
export { trackOf } from "./sounds.js";
export { drawCell } from "./terrain.js";
