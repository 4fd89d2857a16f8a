/** Up, down, left or right. */
export type Direction = "U" | "D" | "L" | "R";

/** A straight stretch of the path, `length` tiles long. */
export interface Segment {
  length: number;
  direction: Direction;
}

/** One monster of a wave. */
export interface Spawn {
  /** Which monster, as the file has it. The game knows 1 to 10. */
  id: number;
  /** Seconds after the previous monster appeared; for the first of a wave, after the wave's start. */
  delay: number;
}

/** Empty tiles on each side of the path's bounding box. */
export interface Padding {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** A level, with the format's defaults filled in. */
export interface Level {
  /** From 1 to 9999. */
  life: number;
  /** From 50 to 999999. */
  money: number;
  path: Segment[];
  waves: Spawn[][];
  /** Such as `music/theme.wav`, always with `/`. */
  musicPath: string;
  /** Absent when the file leaves it to `layoutBoard`. */
  padding?: Padding;
  /** Whether a ring of water lies around the land. */
  water: boolean;
  /** 0 none, 1 bushes and flowers, 2 trees too. */
  plants: 0 | 1 | 2;
}

/** A level to be written, which may leave out what a file may. */
export type NewLevel = Pick<Level, "life" | "money" | "path" | "waves"> & Partial<Level>;

/** The fields, in the order in which the original game's editor writes them. */
export const FIELDS = ["MUSIC_PATH", "LIFE", "MONEY", "PATH", "PADDING", "WATER", "WAVES", "PLANTS"] as const;
/** The key of a line of a file. */
export type Field = (typeof FIELDS)[number];

export const EXAMPLES: Record<Field, string> = {
  MUSIC_PATH: "music/theme.wav",
  LIFE: "20",
  MONEY: "100",
  PATH: "5D2L",
  PADDING: "2,2,3,3",
  WATER: "1",
  WAVES: "[(1,0.5)_(5,2)];[(9,1)]",
  PLANTS: "2",
};

export const RANGES = {
  LIFE: { min: 1, max: 9999 },
  MONEY: { min: 50, max: 999_999 },
  PADDING: { min: 0, max: 999_999 },
  WATER: { min: 0, max: 1 },
  PLANTS: { min: 0, max: 2 },
} as const;

export const DEFAULT_MUSIC_PATH = "music/glorious.wav";
export const DEFAULTS: Pick<Level, "musicPath" | "water" | "plants"> = {
  musicPath: DEFAULT_MUSIC_PATH,
  water: true,
  plants: 2,
};

export function withDefaults(level: NewLevel): Level {
  const { life, money, path, waves, padding } = level;
  const { musicPath = DEFAULTS.musicPath, water = DEFAULTS.water, plants = DEFAULTS.plants } = level;
  return { life, money, path, waves, musicPath, ...(padding !== undefined && { padding }), water, plants };
}

/** A longer source is refused unread. */
export const MAX_SOURCE_BYTES = 8 * 1024 * 1024;
export const MAX_STEPS = 1_000_000;
/** Within the limit on steps, only segments of no length can pass it. */
export const MAX_SEGMENTS = 1_000_000;
export const MAX_MONSTERS = 1_000_000;
/** Repeats included. */
export const MAX_FIELDS = 100_000;

export function countSteps(path: readonly Segment[]): number {
  return path.reduce((steps, segment) => steps + segment.length, 0);
}
