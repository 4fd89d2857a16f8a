export { creatureAt, drawnAt } from "./positions.js";
export { BACKGROUND, createScene, type Scene } from "./scene.js";
export type { Marks } from "./shot.js";
