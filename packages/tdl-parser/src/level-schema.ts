import * as z from "zod";
import { countSteps, type Level, MAX_MONSTERS, MAX_SEGMENTS, MAX_STEPS, RANGES, type Spawn } from "./level.js";
import { normalizeMusicPath } from "./music-path.js";

function waveSchema(): z.ZodType<Spawn[], Spawn[]> {
  return z.array(z.object({ id: z.int(), delay: z.number().min(0) })).min(1);
}

function buildSchema(wave = waveSchema()): z.ZodType<Level, Level> {
  const whole = ({ min, max }: { min: number; max: number }): z.ZodInt => z.int().min(min).max(max);
  const side = whole(RANGES.PADDING);
  return z.object({
    life: whole(RANGES.LIFE),
    money: whole(RANGES.MONEY),
    path: z
      .array(z.object({ length: z.int().min(0), direction: z.enum(["U", "D", "L", "R"]) }))
      .max(MAX_SEGMENTS)
      .refine((path) => countSteps(path) >= 1, "a path needs at least one step")
      .refine((path) => countSteps(path) <= MAX_STEPS, `a path has at most ${MAX_STEPS} steps`),
    waves: z
      .array(wave)
      .min(1)
      .refine(
        (waves) => waves.reduce((monsters, wave) => monsters + wave.length, 0) <= MAX_MONSTERS,
        `a level has at most ${MAX_MONSTERS} monsters`,
      ),
    musicPath: z
      .string()
      .refine((path) => normalizeMusicPath(path).path === path, "expected a .wav inside music/, written with /"),
    padding: z.object({ top: side, bottom: side, left: side, right: side }).optional(),
    water: z.boolean(),
    plants: z.literal([0, 1, 2]),
  });
}

/** Accepts exactly the levels that a `.tdl` file can hold. Use it on a level that comes from JSON or from a form. */
export const levelSchema: z.ZodType<Level, Level> = /* @__PURE__ */ buildSchema();

let inParts: { readonly wave: z.ZodType; readonly rest: z.ZodType } | undefined;

/** As `levelSchema`, but a wave at a time: zod copies what it checks, and a copy of a level can take 150 MB. */
export function assertLevel(caller: string, level: Level): void {
  inParts ??= { wave: waveSchema(), rest: buildSchema(z.any()) };
  const check = (schema: z.ZodType, value: unknown, ...path: (string | number)[]): void => {
    const fault = schema.safeParse(value).error?.issues[0];
    if (fault) throw new TypeError(`${caller}: ${["level", ...path, ...fault.path].join(".")}: ${fault.message}`);
  };
  if (Array.isArray(level?.waves))
    for (const [index, wave] of level.waves.entries()) check(inParts.wave, wave, "waves", index);
  check(inParts.rest, level);
}
