import * as z from "zod";
import { CARDS, CREATURE_KINDS, MONSTER_KINDS } from "./kinds.js";

export const MOST_CREATURES = 8;
export const DICE_SHOWN = 5;

const count = z.int().min(0).max(99);
const positive = z.int().min(1).max(999);
const seconds = z.number().min(0.1).max(100_000);
const share = z.number().min(0).max(1);
const side = z.int().min(16).max(64);
const monsterKind = z.enum(MONSTER_KINDS);
const byLuck = z.object({ bad: count, fair: count, great: count });

const floorSchema = z.object({
  style: z.enum(["rooms", "caves", "maze"]),
  width: side,
  height: side,
  loops: share.optional(),
  halls: z.int().min(0).max(8).optional(),
  monsters: z.array(monsterKind).max(30),
  /** It stands on the stairs, and never leaves them. */
  guardian: monsterKind.optional(),
  things: z.object({ chest: count, food: count, mushroom: count, shrine: count, cage: count }),
  /** Those that the dungeon lays by itself. */
  traps: count,
});

export const numbersSchema = z.object({
  floors: z.array(floorSchema).min(1).max(20),
  flock: z.array(z.enum(CREATURE_KINDS)).min(1).max(MOST_CREATURES),
  health: z.record(z.enum(CREATURE_KINDS), positive),
  /** Ticks a step. */
  stride: positive,
  sight: positive,
  memorySeconds: seconds,
  patienceSeconds: seconds,
  hunger: z.object({ seconds, pangSeconds: seconds, meal: share, bite: share, reach: count }),
  spotting: z.object({ reach: count, seconds }),
  bites: positive,
  noise: count,
  clash: z.object({ firstSeconds: seconds, seconds, helpers: count }),
  monsters: z.record(monsterKind, z.object({ health: positive, harm: count, stride: positive, wakes: count })),
  nest: z.object({ seconds, brood: count }),
  shrine: byLuck,
  /** Harm, but for gas: how many times it chokes those who stay in it. */
  harm: z.object({ chest: byLuck, lure: byLuck, snare: byLuck, pit: byLuck, boulder: byLuck, gas: byLuck }),
  snareSeconds: seconds,
  chokeSeconds: seconds,
  lastCallSeconds: seconds,
  cards: z.object({ seconds, hand: positive, clearance: count, deck: z.record(z.enum(CARDS), count) }),
});

/** In cells, hearts and seconds. A replay carries its own copy, so tuning these breaks none. */
export type Numbers = z.infer<typeof numbersSchema>;
export type FloorPlan = z.infer<typeof floorSchema>;

export const NUMBERS: Numbers = {
  floors: [
    {
      style: "rooms",
      width: 27,
      height: 19,
      monsters: ["slime", "rat"],
      guardian: "slime",
      things: { chest: 2, food: 1, mushroom: 4, shrine: 0, cage: 0 },
      traps: 0,
    },
    {
      style: "rooms",
      width: 33,
      height: 23,
      monsters: ["slime", "rat", "rat", "skeleton"],
      guardian: "skeleton",
      things: { chest: 2, food: 2, mushroom: 4, shrine: 1, cage: 1 },
      traps: 1,
    },
    {
      style: "caves",
      width: 35,
      height: 25,
      monsters: ["slime", "slime", "spider", "spider", "skeleton"],
      guardian: "ogre",
      things: { chest: 2, food: 2, mushroom: 5, shrine: 1, cage: 0 },
      traps: 1,
    },
    {
      style: "maze",
      width: 29,
      height: 21,
      loops: 0.3,
      halls: 4,
      monsters: ["rat", "spider", "spider", "skeleton", "skeleton"],
      guardian: "ogre",
      things: { chest: 2, food: 2, mushroom: 5, shrine: 1, cage: 1 },
      traps: 2,
    },
    {
      style: "rooms",
      width: 39,
      height: 27,
      monsters: ["spider", "spider", "skeleton", "skeleton", "skeleton", "ogre"],
      guardian: "ogre",
      things: { chest: 2, food: 2, mushroom: 6, shrine: 1, cage: 0 },
      traps: 3,
    },
  ],
  flock: ["brute", "tinker", "glutton", "brute", "tinker", "glutton"],
  health: { brute: 6, tinker: 4, glutton: 5 },
  stride: 3,
  sight: 7,
  memorySeconds: 12,
  patienceSeconds: 3,
  hunger: { seconds: 180, pangSeconds: 6, meal: 0.5, bite: 0.05, reach: 5 },
  spotting: { reach: 3, seconds: 1.3 },
  bites: 3,
  noise: 6,
  clash: { firstSeconds: 0.6, seconds: 1.5, helpers: 2 },
  monsters: {
    rat: { health: 2, harm: 1, stride: 3, wakes: 4 },
    slime: { health: 4, harm: 2, stride: 7, wakes: 1 },
    skeleton: { health: 6, harm: 3, stride: 5, wakes: 2 },
    spider: { health: 4, harm: 3, stride: 3, wakes: 2 },
    ogre: { health: 14, harm: 4, stride: 6, wakes: 1 },
    nest: { health: 4, harm: 0, stride: 1, wakes: 0 },
  },
  nest: { seconds: 5, brood: 4 },
  shrine: { bad: 0, fair: 1, great: 2 },
  harm: {
    chest: { bad: 2, fair: 0, great: 0 },
    lure: { bad: 3, fair: 2, great: 0 },
    snare: { bad: 3, fair: 2, great: 0 },
    pit: { bad: 5, fair: 3, great: 0 },
    boulder: { bad: 3, fair: 2, great: 0 },
    gas: { bad: 4, fair: 2, great: 0 },
  },
  snareSeconds: 3,
  chokeSeconds: 1.5,
  lastCallSeconds: 20,
  cards: {
    seconds: 8,
    hand: 3,
    clearance: 3,
    deck: { snare: 4, pit: 3, gas: 2, boulder: 2, rubble: 2, lure: 2, nest: 1 },
  },
};

export const TICKS_PER_SECOND = 10;

export function toTicks(duration: number): number {
  return Math.round(duration * TICKS_PER_SECOND);
}
