/** Rectangles joined by corridors; hollows joined by tunnels; or passages that fill the map. */
export type DungeonStyle = "rooms" | "caves" | "maze";

/** All that decides a dungeon, and so all that a saved game needs of it. */
export interface DungeonOptions {
  /** A number and its decimal text are the same seed. */
  readonly seed: number | string;
  /** In cells, the solid border included: 16 to 2048. */
  readonly width: number;
  readonly height: number;
  readonly style: DungeonStyle;
  /** From 0 to 1: the share of the possible short cuts that are dug. By default 0.4, and 0 in a maze. */
  readonly loops?: number | undefined;
  /** The usual side of a room, chamber or hall: from 4 to a third of the dungeon's shorter side. By default 5. */
  readonly roomSize?: number | undefined;
  /** How many open halls a maze has. By default none. */
  readonly halls?: number | undefined;
}

export type Settings = { readonly [Name in keyof DungeonOptions]-?: Exclude<DungeonOptions[Name], undefined> };

const STYLES: readonly string[] = ["rooms", "caves", "maze"];
const NAMES: readonly string[] = ["seed", "width", "height", "style", "loops", "roomSize", "halls"];
const MIN_SIDE = 16;
const MAX_SIDE = 2048;

function refuse(name: string, wanted: string, value: unknown): never {
  throw new RangeError(`${name} must be ${wanted}; got ${typeof value === "string" ? `"${value}"` : String(value)}`);
}

function checkWhole(name: string, value: number, min: number, max: number, where = ""): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    refuse(name, `a whole number from ${min} to ${max}${where}`, value);
  }
}

/** The options with their defaults, once they are known to be possible. */
export function settle(options: DungeonOptions): Settings {
  if (typeof options !== "object" || options === null) refuse("options", "{ seed, width, height, style }", options);
  const stranger = Object.keys(options).find((name) => !NAMES.includes(name));
  if (stranger !== undefined) refuse("an option", `one of ${NAMES.join(", ")}`, stranger);

  const { seed, width, height, style, loops = style === "maze" ? 0 : 0.4, roomSize = 5, halls = 0 } = options;
  if (typeof seed !== "string" && !Number.isFinite(seed)) refuse("seed", "a string or a finite number", seed);
  checkWhole("width", width, MIN_SIDE, MAX_SIDE);
  checkWhole("height", height, MIN_SIDE, MAX_SIDE);
  if (!STYLES.includes(style)) refuse("style", "rooms, caves or maze", style);
  if (typeof loops !== "number" || !(loops >= 0 && loops <= 1)) refuse("loops", "a number from 0 to 1", loops);
  const size = `${width} x ${height}`;
  checkWhole("roomSize", roomSize, 4, Math.floor(Math.min(width, height) / 3), ` in a ${size} dungeon`);
  if (style !== "maze" && halls !== 0) refuse("halls", `left out for ${style}, as only a maze has them`, halls);
  // Each hall needs its own floor, a wall, and a passage around that.
  const plot = roomSize + 3;
  const mostHalls = Math.floor((width - 2) / plot) * Math.floor((height - 2) / plot);
  checkWhole("halls", halls, 0, mostHalls, ` in a ${size} maze with rooms of size ${roomSize}`);
  return { seed, width, height, style, loops, roomSize, halls };
}
