export { drawLevel, drawLevelThrough } from "./draw-level.js";
export { frameBoard, framePicture, limitCamera } from "./framing.js";
export type { Marks } from "./marks.js";
export { createScene, type Scene } from "./scene.js";
export { soundOf } from "./sounds.js";
export { TERRAIN_SPRITES } from "./terrain.js";
export { towerSprite } from "./towers.js";
