export { drawMinimap } from "./minimap.js";
export { createScene, type Scene } from "./scene.js";
export { sheetPages } from "./sheet-pages.js";
