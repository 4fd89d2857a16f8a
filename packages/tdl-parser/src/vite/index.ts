/// <reference path="./modules.d.ts" preserve="true" />
export { tdlLevels, tdlLevels as default } from "./tdl-levels.js";
