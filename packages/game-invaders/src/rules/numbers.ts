import * as z from "zod";
import { ARCADE_NUMBERS, arcadeSchema, FIELD } from "./arcade/numbers.js";

const amount = z.number().min(0).max(1e6);
const seconds = z.number().min(0.02).max(1e6);
const size = z.number().min(1).max(10_000);
const body = z.object({ width: size, height: size, speed: amount });
const enemy = body.extend({ points: amount });

const tableSchema = z.object({
  field: z.object({ width: size, height: size }),
  ship: body.extend({ lives: z.int().min(1), altitude: amount, returnSeconds: seconds, shieldSeconds: seconds }),
  laser: body.extend({ tapSeconds: seconds, holdSeconds: seconds }),
  beam: z.object({ width: size, seconds, stock: z.int().min(0).max(99) }),
  invader: enemy.extend({ looks: z.int().min(1).max(3), deserters: z.int().min(0).max(99), ejectsPerSecond: amount }),
  deserter: enemy,
  bonus: body.extend({ chance: amount, beamShare: amount }),
  firstBatchSeconds: seconds,
  /** One without it. Two share their lives, their special shots and their score. */
  ships: z.literal(2).optional(),
  /** The classic game without it. Of the rest of this table, Arcade reads only `field`, `ship`, `beam` and `ships`. */
  arcade: arcadeSchema.optional(),
  ramp: z.object({
    stages: z
      .array(z.object({ score: amount, interval: seconds, size: z.int().min(1).max(99) }))
      .min(1)
      .max(100),
    beyond: z.object({ every: size, size: z.int().min(0).max(99), rate: z.number().min(0).max(1) }),
  }),
});

/** In pixels and seconds. A replay carries its own copy, so tuning these breaks none. */
export type Numbers = z.infer<typeof tableSchema>;

/** The game's own numbers come to about 2,400. */
const MOST_BODIES = 5000;
const MOST_SHIP = 100;

/** The most that could be in flight at once. What barely moves never leaves, and piles up until a tick takes seconds. */
function crowdOf({ field, laser, invader, deserter, bonus }: Numbers): number {
  const crossing = ({ height, speed }: z.infer<typeof body>): number => (field.height + height) / speed;
  const invaders = (field.width / invader.width + 1) * (field.height / invader.height + 4);
  // However slow they are, those that are shot make room for more.
  const perSecond = invaders / Math.min(crossing(invader), 10);
  const deserters = perSecond * invader.deserters * crossing(deserter);
  const bonuses = perSecond * (1 + invader.deserters) * Math.min(1, bonus.chance) * crossing(bonus);
  return invaders + deserters + bonuses + crossing(laser) / Math.min(laser.tapSeconds, laser.holdSeconds);
}

export const numbersSchema = tableSchema
  .refine(
    (numbers) => crowdOf(numbers) <= MOST_BODIES,
    `these sizes and speeds could put more than the limit of ${MOST_BODIES} bodies in flight`,
  )
  .refine(
    ({ arcade, field, ship }) =>
      !arcade ||
      (field.width === FIELD.width &&
        field.height === FIELD.height &&
        Math.max(ship.width, ship.height + ship.altitude) <= MOST_SHIP),
    `Arcade needs a field of ${FIELD.width} x ${FIELD.height}, and a ship at most ${MOST_SHIP} wide, within ${MOST_SHIP} of its bottom`,
  );

export const NUMBERS: Numbers = {
  field: { width: 500, height: 600 },
  ship: { width: 32, height: 28, speed: 300, lives: 3, altitude: 30, returnSeconds: 1, shieldSeconds: 2 },
  laser: { width: 4, height: 16, speed: 660, tapSeconds: 0.1, holdSeconds: 0.2 },
  beam: { width: 48, seconds: 1.5, stock: 3 },
  invader: { width: 24, height: 16, speed: 90, points: 10, looks: 3, deserters: 3, ejectsPerSecond: 0.14 },
  deserter: { width: 14, height: 14, speed: 180, points: 20 },
  bonus: { width: 22, height: 22, speed: 120, chance: 0.05, beamShare: 0.5 },
  firstBatchSeconds: 0.3,
  ramp: {
    stages: [
      { score: 0, interval: 1.2, size: 3 },
      { score: 750, interval: 1.05, size: 6 },
      { score: 1500, interval: 0.9, size: 10 },
    ],
    beyond: { every: 1000, size: 1, rate: 0.12 },
  },
};

export const NUMBERS_FOR_TWO: Numbers = { ...NUMBERS, ships: 2, ship: { ...NUMBERS.ship, lives: 5 } };

/** The ship flies higher, above the combo's gauge. */
export const ARCADE: Numbers = {
  ...NUMBERS,
  ship: { ...NUMBERS.ship, lives: 4, altitude: 46 },
  arcade: ARCADE_NUMBERS,
};

export const ARCADE_FOR_TWO: Numbers = { ...ARCADE, ships: 2, ship: { ...ARCADE.ship, lives: 6 } };

/** The game's own numbers, for the mode and the ships of a setup. */
export function ownNumbersFor({ arcade, ships }: Numbers): Numbers {
  if (arcade) return ships ? ARCADE_FOR_TWO : ARCADE;
  return ships ? NUMBERS_FOR_TWO : NUMBERS;
}

export const TICKS_PER_SECOND = 60;

export function toTicks(duration: number): number {
  return Math.round(duration * TICKS_PER_SECOND);
}
