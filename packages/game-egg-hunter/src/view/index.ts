export { drawMinimap } from "./minimap.js";
export { createScene, type Scene } from "./scene.js";
export { type SheetPage, sheetPages } from "./sheet-pages.js";
