import * as z from "zod";

export const WEAPONS = ["fan", "rail", "seeker"] as const;
export type Weapon = (typeof WEAPONS)[number];

export const FOES = ["manta", "medusa", "reaper", "pod", "lancer", "bulwark", "deserter", "courier", "boss"] as const;
export type FoeKind = (typeof FOES)[number];

/** Formations and routes are drawn for a field of this size. */
export const FIELD = { width: 500, height: 600 } as const;

/** Whatever the numbers are, no more than these are in flight, and that bounds the work of a tick. */
export const MOST = { foes: 80, bullets: 200, shots: 120, rays: 8, pickups: 12 } as const;

const within = (least: number, most: number): z.ZodNumber => z.number().min(least).max(most);
const whole = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);
const seconds = within(0.1, 600);
const growth = within(0, 10);
const points = whole(0, 100_000);

export const arcadeSchema = z.object({
  /** Radii, from the ship's centre: what comes within the first hits it, and a shot within the second grazes it. */
  core: within(1, 50),
  graze: within(1, 100),
  /** A kill no higher than this above the ship is a close one. */
  closeRange: within(0, 600),
  /** `step` of charge raises the multiplier by one. Each second takes `drain` times the multiplier. */
  combo: z.object({ step: within(1, 1000), most: whole(1, 99), graze: growth, close: growth, drain: growth }),
  grazesPerBeam: whole(1, 10_000),
  beamDamage: within(0, 1000),
  /** After `seconds`, what is left of a formation flies away. */
  stage: z.object({ seconds, squadSeconds: seconds, restSeconds: seconds, perfectPoints: points }),
  /** Each stage makes attacks come `sooner` by this share of the last stage's rate, and `faster` by this share of `speed`. */
  attack: z.object({ seconds, warnSeconds: seconds, speed: within(60, 300), sooner: growth, faster: growth }),
  ray: z.object({ width: within(1, 100), warnSeconds: seconds, seconds }),
  /** The shares of health that each boss adds to all that follows it, and that a second ship adds to a boss. */
  tougher: z.object({ foes: growth, boss: growth, forTwo: growth }),
  foes: z.record(
    z.enum(FOES),
    z.object({ width: within(8, 300), height: within(8, 100), health: whole(1, 10_000), points }),
  ),
  /** Each level of power after the first adds `more` shots, and `harder` damage. */
  weapons: z.record(
    z.enum(["laser", ...WEAPONS]),
    z.object({
      seconds,
      speed: within(200, 1500),
      width: within(1, 50),
      count: whole(1, 9),
      more: whole(0, 4),
      damage: whole(1, 1000),
      harder: whole(0, 1000),
    }),
  ),
  pickup: z.object({ speed: within(30, 600), reach: within(1, 100), mostPower: whole(1, 5), mostLives: whole(1, 99) }),
});

/** In pixels and seconds. */
export type ArcadeNumbers = z.infer<typeof arcadeSchema>;

export const ARCADE_NUMBERS: ArcadeNumbers = {
  core: 9,
  graze: 32,
  closeRange: 190,
  combo: { step: 10, most: 8, graze: 3.5, close: 2, drain: 0.34 },
  grazesPerBeam: 25,
  beamDamage: 30,
  stage: { seconds: 23, squadSeconds: 2.2, restSeconds: 1.6, perfectPoints: 200 },
  attack: { seconds: 1.25, warnSeconds: 0.55, speed: 155, sooner: 0.19, faster: 0.038 },
  ray: { width: 14, warnSeconds: 0.95, seconds: 0.35 },
  tougher: { foes: 1, boss: 0.6, forTwo: 0.7 },
  foes: {
    manta: { width: 32, height: 22, health: 1, points: 20 },
    medusa: { width: 32, height: 22, health: 2, points: 30 },
    reaper: { width: 32, height: 22, health: 2, points: 40 },
    pod: { width: 30, height: 30, health: 4, points: 50 },
    lancer: { width: 22, height: 34, health: 4, points: 60 },
    bulwark: { width: 42, height: 26, health: 8, points: 100 },
    deserter: { width: 20, height: 20, health: 1, points: 20 },
    courier: { width: 40, height: 22, health: 1, points: 100 },
    boss: { width: 215, height: 66, health: 290, points: 2000 },
  },
  weapons: {
    laser: { seconds: 0.15, speed: 760, width: 6, count: 1, more: 0, damage: 1, harder: 0 },
    fan: { seconds: 0.33, speed: 620, width: 6, count: 3, more: 2, damage: 1, harder: 0 },
    rail: { seconds: 0.42, speed: 1300, width: 12, count: 1, more: 0, damage: 4, harder: 2 },
    seeker: { seconds: 0.36, speed: 430, width: 8, count: 2, more: 1, damage: 1, harder: 0 },
  },
  pickup: { speed: 125, reach: 32, mostPower: 3, mostLives: 6 },
};
