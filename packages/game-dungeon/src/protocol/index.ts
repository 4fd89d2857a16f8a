export { networkDungeon } from "./network-game.js";
