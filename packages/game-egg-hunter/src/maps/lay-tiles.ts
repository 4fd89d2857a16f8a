import type { ElementType } from "@gridcade/eggmap";
import { noise } from "@gridcade/random";
import type { MapSource } from "./map-source.js";

/** A drawing, and what it is in a map. A typed one is on its home Z-index. */
export interface Tile {
  readonly drawing: string;
  readonly type?: ElementType;
  readonly z?: number;
  readonly blocking?: boolean;
}

const THEMES = {
  meadow: {
    T: "oak",
    Y: "blossom",
    b: "berry-bush",
    r: "rock",
    h: "hay",
    litter: ["flowers-0", "flowers-1", "tuft", "tuft", "mushrooms"],
  },
  dune: { T: "palm", Y: "maple", b: "cactus", r: "rock", h: "stump", litter: ["shells", "pebbles", "fallen-leaves"] },
  frost: {
    T: "fir",
    Y: "fir",
    b: "crystal",
    r: "snow-rock",
    h: "snowman",
    litter: ["snow-tuft", "snow-tuft", "pebbles"],
  },
} as const;

const AT_SEA = "~^B-!HI";
const RAILS = "=HIR";
const PIERS = "-!HI";
const SIDES = [
  [0, -1, "n"],
  [1, 0, "e"],
  [0, 1, "s"],
  [-1, 0, "w"],
] as const;

export function rowsOf({ picture }: MapSource): string[] {
  return picture.trim().split(/\s+/);
}

/** The tiles of one cell. Coasts, ponds, trails, rails and fences take the piece that joins their neighbours. */
export function tilesAt(source: MapSource, rows: readonly string[], x: number, y: number): Tile[] {
  const theme = THEMES[source.theme];
  const at = (byX: number, byY: number): string =>
    rows.at((y + byY) % rows.length)?.at((x + byX) % (rows[0]?.length ?? 1)) ?? "~";
  const sign = at(0, 0);
  const oneOf = <Item>(salt: number, items: readonly Item[]): Item =>
    items[Math.floor(noise(salt, x, y) * items.length)] as Item;
  const sides = (joins: (other: string) => boolean): number =>
    SIDES.reduce((mask, [byX, byY], side) => (joins(at(byX, byY)) ? mask | (1 << side) : mask), 0);
  const blob = (joins: (other: string) => boolean): number =>
    SIDES.reduce((mask, [byX, byY], side) => {
      const [nextX, nextY] = SIDES[(side + 1) % 4] as (typeof SIDES)[number];
      const corner = joins(at(byX, byY)) && joins(at(nextX, nextY)) && joins(at(byX + nextX, byY + nextY));
      return corner ? mask | (16 << side) : mask;
    }, sides(joins));

  const tiles: Tile[] = [{ drawing: oneOf(1, ["sea", "sea-calm"]), z: 0, blocking: true }];
  if (PIERS.includes(sign)) {
    tiles.push({ drawing: "-H".includes(sign) ? "pier-h" : "pier-v", z: 1 });
  } else if (!AT_SEA.includes(sign)) {
    const mask = blob((other) => !AT_SEA.includes(other));
    tiles.push({ drawing: `${source.theme}-${mask}${mask === 255 ? oneOf(2, ["", "", "-1", "-2", "-3"]) : ""}`, z: 1 });
    const pier = SIDES.find(([byX, byY]) => (byX === 0 ? "!I" : "-H").includes(at(byX, byY)));
    if (pier) tiles.push({ drawing: `pier-end-${pier[2]}`, z: 2 });
    else if (sign === "." && mask === 255 && noise(3, x, y) < 0.16)
      tiles.push({ drawing: oneOf(4, theme.litter), z: 2 });
    else if (sign === ":") tiles.push({ drawing: `trail-${sides((other) => other === ":")}`, z: 2 });
  }
  if (RAILS.includes(sign)) tiles.push({ drawing: `rail-${sides((other) => RAILS.includes(other))}`, type: "rail" });

  const obstacle = (drawing: string): Tile => ({ drawing, z: 5, blocking: true });
  const tall: Record<string, readonly [foot: string, top: string]> = {
    T: [`${theme.T}-base`, `${theme.T}-top`],
    Y: [`${theme.Y}-base`, `${theme.Y}-top`],
    L: ["lighthouse-base", "lighthouse-top"],
    C: ["cottage-sw", "cottage-nw"],
    c: ["cottage-se", "cottage-ne"],
  };
  const pond = blob((other) => other === "w");
  const things: Record<string, Tile | undefined> = {
    w: { drawing: `pond-${pond}${pond === 255 ? oneOf(5, ["", "-1"]) : ""}`, type: "water" },
    "#": obstacle(`fence-${sides((other) => other === "#")}`),
    "^": obstacle("sea-rock"),
    b: obstacle(theme.b),
    r: obstacle(theme.r),
    h: obstacle(theme.h),
    s: obstacle("signpost"),
    "@": { drawing: "player", type: "player" },
    d: { drawing: `duck-${oneOf(6, [0, 1, 2, 3])}`, type: "duck" },
    e: { drawing: `egg-${oneOf(7, [0, 1, 2, 3, 4])}`, type: "egg" },
    N: { drawing: "incubator", type: "incubator" },
    ...{
      U: { drawing: "ufo", type: "ufo" },
      B: { drawing: "boat", type: "boat" },
      R: { drawing: "train", type: "train" },
    },
  };
  const [foot, top] = [tall[sign]?.[0], tall[at(0, 1)]?.[1]];
  const passage: Tile = { drawing: source.portals.includes(sign) ? "portal" : "burrow", type: "passage" };
  const thing = /\d/.test(sign) ? passage : foot ? obstacle(foot) : things[sign];
  if (!thing && !`.:${AT_SEA}${RAILS}`.includes(sign))
    throw new Error(`${source.file}: column ${x}, row ${y}: "${sign}" means nothing`);
  return [...tiles, ...(thing ? [thing] : []), ...(top ? [{ drawing: top, z: 6 }] : [])];
}
