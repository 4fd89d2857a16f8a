export { palettePng } from "../atlas/palette.js";
export { isBuiltWav } from "../audio/wav.js";
export { appConfig } from "./app-config.js";
export { assets } from "./assets.js";
export { mountApps } from "./mount-apps.js";
