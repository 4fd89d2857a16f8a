import "@gridcade/game-kit/style.css";
import "./style.css";
import { startGame } from "@gridcade/game-kit/excalibur";
import * as netplay from "@gridcade/netplay";
import sheet from "../art/sprites.json";
import image from "../art/sprites.png";
import { draw, onEvent, placeOfThief } from "./draw";
import { game, isOpen } from "./game";

startGame({
  game,
  title: "My game",
  levels: import.meta.glob("../levels/*.json", { eager: true }),
  sounds: import.meta.glob<string>("../sounds/*", { eager: true, import: "default" }),
  // A unit is a cell.
  atlases: [{ ...sheet, image, anchor: { x: 0.5, y: 1 }, pixelsPerUnit: 16 }],
  pixelArt: true,
  background: "#0d0a1a",
  size: { width: 18, height: 13 },
  camera: {
    follow: ({ thieves }, fraction, seat) => placeOfThief(thieves[seat], fraction),
    bounds: ({ world }) => world.crypt,
  },
  draw,
  onEvent,
  hud: (state) => (isOpen(state) ? "The stairs are open!" : `Gems ${state.taken.length} / ${state.world.gems.length}`),
  actions: {
    left: ["ArrowLeft", "KeyA", "PadLeft"],
    right: ["ArrowRight", "KeyD", "PadRight"],
    up: ["ArrowUp", "KeyW", "PadUp"],
    down: ["ArrowDown", "KeyS", "PadDown"],
  },
  netplay,
});
