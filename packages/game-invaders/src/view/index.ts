export { BACKGROUND } from "./backdrop.js";
export { createScene, type Scene } from "./scene.js";
