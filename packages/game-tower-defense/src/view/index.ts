export { drawLevel } from "./draw-level.js";
export { frameBoard, limitCamera } from "./framing.js";
export type { Marks } from "./marks.js";
export { createScene, type Scene } from "./scene.js";
export { soundOf } from "./sounds.js";
export { towerSprite } from "./towers.js";
