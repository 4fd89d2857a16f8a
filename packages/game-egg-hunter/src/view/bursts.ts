import type { Burst } from "@gridcade/render-loop";
import type { GameEvent } from "../rules/events.js";

const UP = -Math.PI / 2;

const puff = { sprite: "puff", count: 8, speed: 1.8, life: 0.5, endSize: 1.5 };
const sparkles = { sprite: "sparkle", count: 7, speed: 2.2, life: 0.55, spin: 5, endSize: 0.3 };
const tossed = { speed: 3.2, angle: UP, spread: 2, gravity: 7, life: 0.7, spin: 8 };

/** The debris of each event. */
export const BURSTS: Partial<Record<GameEvent["type"], readonly Omit<Burst, "x" | "y">[]>> = {
  sail: [{ sprite: "droplet", count: 2, ...tossed, speed: 1.6, life: 0.4, size: 0.7 }],
  roll: [{ ...puff, count: 1, angle: UP, spread: 0.5, size: 0.8 }],
  fly: [{ ...sparkles, count: 1, speed: 0.5 }],
  "pick-up": [sparkles, { sprite: "icon-egg", speed: 3, angle: UP, spread: 0, size: 0.6, life: 0.45 }],
  deposit: [{ sprite: "heart", count: 5, speed: 1.6, angle: UP, spread: 1.6, life: 0.9 }],
  hatch: [sparkles, { sprite: "shell", count: 7, ...tossed }],
  lay: [{ sprite: "feather", count: 2, speed: 1, life: 0.7, spin: 3 }],
  "duck-gone": [puff, { sprite: "feather", count: 6, speed: 1.4, gravity: 1, life: 1.1, spin: 4 }],
  "take-off": [puff],
  land: [puff],
  splash: [{ sprite: "droplet", count: 9, ...tossed }],
  whistle: [{ ...puff, count: 4, angle: UP, spread: 0.6 }],
  passage: [{ ...sparkles, count: 14 }],
  quota: [{ sprite: "heart", count: 12, ...tossed }],
  won: [{ sprite: "heart", count: 30, ...tossed, speed: 6, life: 1.2 }],
};
