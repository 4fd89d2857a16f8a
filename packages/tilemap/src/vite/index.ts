/// <reference path="./modules.d.ts" preserve="true" />
export { tileMaps, tileMaps as default } from "./tile-maps.js";
