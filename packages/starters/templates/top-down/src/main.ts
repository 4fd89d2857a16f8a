import { startGame } from "@gridcade/game-kit/excalibur";
import { draw, placeOfThief } from "./draw";
import { game, isOpen } from "./game";

const sparks = { sprite: "spark", count: 12, speed: 4 };

startGame({
  game,
  title: "My game",
  // A unit is a cell.
  atlasDefaults: { anchor: { x: 0.5, y: 1 }, pixelsPerUnit: 16 },
  pixelArt: true,
  background: "#3b3470",
  size: { width: 18, height: 13 },
  camera: {
    follow: ({ thieves }, fraction, seat) => placeOfThief(thieves[seat], fraction),
    bounds: ({ world }) => world.crypt,
  },
  draw,
  help: { goal: "Take every gem, then find the stairs. Keep out of the guards’ light." },
  particles: { gem: sparks, open: sparks, caught: sparks, win: sparks },
  hud: (state) => (isOpen(state) ? "The stairs are open!" : `Gems ${state.taken.length} / ${state.world.gems.length}`),
  actions: {
    left: ["ArrowLeft", "KeyA", "PadLeft"],
    right: ["ArrowRight", "KeyD", "PadRight"],
    up: ["ArrowUp", "KeyW", "PadUp"],
    down: ["ArrowDown", "KeyS", "PadDown"],
  },
});
