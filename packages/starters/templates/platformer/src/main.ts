import { startGame } from "@gridcade/game-kit/excalibur";
import { draw, feetOf, onEvent } from "./draw";
import { game } from "./game";

startGame({
  game,
  title: "My game",
  atlasDefaults: { anchor: { x: 0.5, y: 1 } },
  pixelArt: true,
  size: { width: 320, height: 180 },
  camera: {
    follow: ({ heroes }, fraction, seat) => feetOf(heroes[seat], fraction),
    bounds: ({ world }) => world.size,
  },
  draw,
  onEvent,
  hud({ world, heroes, gone }) {
    const gems = world.gems.filter(({ id }) => gone.includes(id)).length;
    return `Gems ${gems} / ${world.gems.length} · Lives ${heroes.map(({ lives }) => lives).join(" – ")}`;
  },
  actions: {
    left: ["ArrowLeft", "KeyA", "PadLeft"],
    right: ["ArrowRight", "KeyD", "PadRight"],
    jump: ["Space", "ArrowUp", "KeyW", "PadA"],
  },
});
