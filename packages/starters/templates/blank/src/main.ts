import { startGame } from "@gridcade/game-kit/excalibur";
import { draw } from "./draw";
import { FIELD, game } from "./game";

startGame({
  game,
  title: "My game",
  size: FIELD,
  camera: { bounds: () => FIELD },
  draw,
  particles: { coin: { color: "#ffd23c", count: 12, size: 4, speed: 120 } },
  hud: ({ coins, ticksLeft }) => `Coins ${coins.length} · ${Math.ceil(ticksLeft / 60)} s`,
  actions: {
    left: ["ArrowLeft", "KeyA", "PadLeft"],
    right: ["ArrowRight", "KeyD", "PadRight"],
    up: ["ArrowUp", "KeyW", "PadUp"],
    down: ["ArrowDown", "KeyS", "PadDown"],
    go: ["Pointer"],
  },
});
