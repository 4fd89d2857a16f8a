import { startGame } from "@gridcade/game-kit/excalibur";
import { draw, drawGhost, feetOf } from "./draw";
import { game } from "./game";

const sparks = { sprite: "spark", count: 10, speed: 70, gravity: 160 };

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
  drawGhost,
  help: { goal: "Reach the flag, and take what gems you can. Jump on a beetle to squash it, and keep off the spikes." },
  particles: { gem: sparks, stomp: sparks, hurt: sparks, win: sparks },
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
