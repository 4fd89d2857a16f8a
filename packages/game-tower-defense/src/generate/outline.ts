import { createRandom, nextInt, pick, type Seed } from "@gridcade/random";
import { THEMES, type Theme } from "./themes.js";

/** A wave that has no size yet. */
export interface Beat {
  readonly theme: Theme;
  /** How near it comes to what the defence can hold, next to the finale's 1. */
  readonly tension: number;
  /** Its health, next to that of the heaviest wave before it. It falls short of `least` only if the bot would lose. */
  readonly growth: { readonly least: number; readonly most: number };
}

const TENSION = { first: 0.6, last: 0.8, peak: 0.95, breather: 0.55 };
/** Every kill pays, so waves that were all as heavy as can be held would double each time, and soon be past counting. */
const GROWTH = {
  usual: { least: 0.9, most: 1.5 },
  peak: { least: 1.3, most: 2.6 },
  breather: { least: 0.6, most: 1 },
  finale: { least: 1.5, most: Number.POSITIVE_INFINITY },
};

/** A gentle start, light monsters and then heavy ones, a peak halfway with a breather after it, and giants to end. */
export function outlineWaves(seed: Seed, count: number): Beat[] {
  const random = createRandom(seed, "waves");
  const draw = (from: Theme[], many: number): Theme[] =>
    Array.from({ length: many }, () => from.splice(nextInt(random, 0, from.length - 1), 1)).flat();
  const first = pick<Theme>(random, [THEMES.scouts, THEMES.patrol]);
  const finale = pick<Theme>(random, [THEMES.giantsAndRunners, THEMES.giantsAndFliers, THEMES.lastStand]);
  const light = draw([THEMES.swarm, THEMES.sprint, THEMES.fliers], 3);
  const [peak, ...heavy] = draw([THEMES.column, THEMES.airCover, THEMES.brutes, THEMES.shield], count - 5);
  const middle = [first, ...light.slice(0, 2), peak as Theme, ...light.slice(2), ...heavy];
  const beats = middle.map((theme, wave): Beat => {
    if (theme === peak) return { theme, tension: TENSION.peak, growth: GROWTH.peak };
    if (theme === light[2]) return { theme, tension: TENSION.breather, growth: GROWTH.breather };
    const tension = TENSION.first + ((TENSION.last - TENSION.first) * wave) / (middle.length - 1);
    return { theme, tension, growth: GROWTH.usual };
  });
  return [...beats, { theme: finale, tension: 1, growth: GROWTH.finale }];
}
