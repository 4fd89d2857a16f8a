export { BACKGROUND } from "./backdrop.js";
export { portraitOf } from "./foes.js";
export { createScene } from "./scene.js";
export { pitchOf, soundOf, trackOf } from "./sounds.js";
