import type { Burst } from "@gridcade/render-loop";
import type { GameEvent, Prize, Relic } from "../rules/index.js";

export type Spray = Omit<Burst, "x" | "y">;

/** How an event is shown. */
export interface Spectacle {
  /** What flies about. Reduced motion drops it. */
  readonly sprays?: readonly Spray[];
  /** A sprite that rises from the cell. */
  readonly sign?: { readonly sprite: string; readonly scale: number; readonly life: number };
  /** In cells. */
  readonly shake?: number;
}

const puffs = (sprite: string, count: number, speed = 1.3): Spray => ({
  sprite,
  count,
  speed,
  life: 0.55,
  size: 0.6,
  endSize: 1.3,
  spin: 2,
});
const debris = (sprite: string, count: number): Spray => ({
  sprite,
  count,
  speed: 3.4,
  angle: -Math.PI / 2,
  spread: 2.2,
  gravity: 10,
  life: 0.6,
  spin: 9,
});
const glitter = (sprite: string, count: number, speed = 1.5): Spray => ({
  sprite,
  count,
  speed,
  gravity: -1.5,
  life: 0.8,
  size: 1.1,
  endSize: 0.3,
  spin: 3,
});
const ring = (size: number, endSize: number): Spray => ({ sprite: "ring", life: 0.45, size, endSize });
const IMPACT: Spray = { sprite: "impact", life: 0.18, size: 0.5, endSize: 1.1 };
const sign = (sprite: string, scale = 0.5, life = 1): Spectacle["sign"] => ({ sprite, scale, life });

const bent = (relic: Relic): Spectacle => ({ sprays: [glitter("mote", 6)], sign: sign(`relic-${relic}`, 0.6) });

const PRIZES: Record<Prize, string> = {
  food: "icon-belly",
  heart: "icon-heart",
  blade: "icon-blade",
  heal: "healing",
  recruit: "icon-flock",
};

const PLAIN: Record<Exclude<GameEvent["type"], "prize" | "death" | "discard">, Spectacle> = {
  // The die itself is the show, and the hand is in the HUD.
  die: {},
  draw: {},
  door: { sprays: [puffs("puff", 3), debris("splinter", 4)] },
  chest: { sprays: [debris("coin", 6), glitter("spark", 5)] },
  eat: { sprays: [debris("splinter", 4)], sign: sign("icon-belly", 0.4) },
  mushroom: { sprays: [glitter("spore", 10)] },
  shrine: { sprays: [ring(0.3, 2), glitter("mote", 10)] },
  cage: { sprays: [ring(0.3, 1.6), glitter("spark", 8)] },
  dig: { sprays: [puffs("puff", 4), debris("chip", 6)] },
  disarm: { sprays: [ring(1.3, 0.3), glitter("spark", 6)] },
  lure: { sprays: [puffs("hex", 5), debris("coin", 4)] },
  hurt: { shake: 0.03 },
  panic: { sprays: [debris("sweat", 5)] },
  forget: { sprays: [puffs("puff", 2, 0.6)] },
  descend: { sprays: [ring(1.4, 0.2), glitter("spark", 6)], sign: sign("icon-stairs") },
  hit: {},
  slain: { sprays: [puffs("puff", 7, 1.7)], sign: sign("icon-skull", 0.4) },
  wake: { sign: sign("startled", 0.6, 0.8) },
  breed: { sprays: [puffs("puff", 3), debris("splinter", 5)] },
  spot: { sprays: [ring(2, 0.8)], sign: sign("intent-alarm") },
  snare: { sprays: [IMPACT, debris("spark", 5)], shake: 0.05 },
  pit: { sprays: [puffs("puff", 5), debris("splinter", 7)], shake: 0.08 },
  gas: { sprays: [puffs("fume", 12, 3.5)] },
  boulder: { sprays: [puffs("puff", 5)], shake: 0.1 },
  crash: { sprays: [puffs("puff", 7, 2), debris("chip", 10)], shake: 0.16 },
  place: { sprays: [ring(1.6, 0.6), puffs("hex", 5)] },
  "last-call": { sprays: [ring(0.5, 5)] },
  full: { sign: sign("icon-flock") },
  halt: { sprays: [ring(2.2, 0.9)] },
  muster: { sprays: [ring(0.4, 4), puffs("puff", 8, 2.4)] },
  take: { sprays: [glitter("spark", 12, 2.6)] },
  reroll: bent("reroll"),
  swap: bent("swap"),
  bank: bent("bank"),
  unbank: bent("bank"),
  knock: { sprays: [ring(0.3, 3), ring(0.2, 6), debris("chip", 3)], sign: sign("icon-knock", 0.6, 0.8), shake: 0.03 },
  floor: { sprays: [ring(0.4, 4), glitter("spark", 12, 2.6)] },
  escaped: { sprays: [debris("coin", 16), glitter("spark", 24, 4)], sign: sign("icon-trophy", 1, 2.5) },
  perished: { sprays: [puffs("hex", 12, 2.4)], shake: 0.14 },
};

export function spectacleOf(event: GameEvent): Spectacle {
  if (event.type === "prize") return { sprays: [glitter("spark", 6)], sign: sign(PRIZES[event.prize], 0.55, 1.6) };
  if (event.type === "death")
    return { sprays: [puffs("puff", 7)], sign: sign(`ghost-${event.quirk}`, 0.9, 2.2), shake: 0.1 };
  if (event.type === "discard") return {};
  return PLAIN[event.type];
}
