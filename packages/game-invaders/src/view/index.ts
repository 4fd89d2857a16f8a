export { BACKGROUND } from "./backdrop.js";
export { createScene } from "./scene.js";
export { soundOf, trackOf } from "./sounds.js";
