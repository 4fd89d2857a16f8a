export { applyPatch, patchBetween } from "@gridcade/netplay/internal";
export { networkDungeon } from "./network-game.js";
