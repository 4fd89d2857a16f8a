export { hintFor } from "./hints.js";
export { paintMiniature } from "./miniature.js";
export { chartPage, drawMinimap } from "./minimap.js";
export { createScene, leastZoom, usualZoom } from "./scene.js";
export { type SheetPage, sheetPages, tilePages } from "./sheet-pages.js";
export { trackOf } from "./sounds.js";
export { drawCell } from "./terrain.js";
