/// <reference path="./modules.d.ts" preserve="true" />
export { eggMaps, eggMaps as default } from "./egg-maps.js";
