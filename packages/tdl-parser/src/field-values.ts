import type { Field, Level, Segment, Spawn } from "./level.js";
import { quoteIfNeeded } from "./music-path.js";
import { plainDecimal } from "./plain-decimal.js";

/** How a delay is spelt. `index` counts monsters across all waves. */
export type Spelling = (delay: number, index: number) => string;

/** One field's value in canonical form; nothing if the level lacks it. */
export function fieldValue(level: Partial<Level>, field: Field, spell: Spelling = plainDecimal): string | undefined {
  const { musicPath, life, money, path, padding, water, waves, plants } = level;
  switch (field) {
    case "MUSIC_PATH":
      return musicPath && quoteIfNeeded(musicPath);
    case "LIFE":
      return life?.toString();
    case "MONEY":
      return money?.toString();
    case "PATH":
      return path?.map(writeSegment).join("");
    case "PADDING":
      return padding && [padding.top, padding.bottom, padding.left, padding.right].join(",");
    case "WATER":
      return water === undefined ? undefined : String(Number(water));
    case "WAVES": {
      let index = 0;
      return waves?.map((wave) => writeWave(wave, (delay) => spell(delay, index++))).join(";");
    }
    case "PLANTS":
      return plants?.toString();
  }
}

export function writeSegment({ length, direction }: Segment): string {
  return `${length}${direction}`;
}

export function writeSpawn({ id, delay }: Spawn, spell: (delay: number) => string = plainDecimal): string {
  return `(${id},${spell(delay)})`;
}

export function writeWave(wave: readonly Spawn[], spell?: (delay: number) => string): string {
  return `[${wave.map((spawn) => writeSpawn(spawn, spell)).join("_")}]`;
}
