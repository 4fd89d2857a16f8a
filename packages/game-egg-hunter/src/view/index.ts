export { paintMiniature } from "./miniature.js";
export { drawMinimap } from "./minimap.js";
export { createScene, type Scene } from "./scene.js";
export { sheetPages, tilePages } from "./sheet-pages.js";
export { drawCell } from "./terrain.js";
