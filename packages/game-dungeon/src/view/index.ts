export type { Marks } from "./frame.js";
export { drawnAt, monsterAt } from "./positions.js";
export { BACKGROUND, createScene, type Scene } from "./scene.js";
export { isHungry, soundOf, warningOf } from "./sounds.js";
export { findWaste } from "./waste.js";
