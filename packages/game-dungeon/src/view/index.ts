export { drawnAt, monsterAt } from "./positions.js";
export { BACKGROUND, createScene, type Scene } from "./scene.js";
export type { Marks } from "./shot.js";
export { isHungry, soundOf, warningOf } from "./sounds.js";
