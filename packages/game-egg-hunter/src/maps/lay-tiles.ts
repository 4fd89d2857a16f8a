import { noise } from "@gridcade/random";
import { NEIGHBOURS, pickPiece, piecesFor, pierEnd, type TerrainName } from "../rules/terrains.js";
import { BLOCKS, THEMES } from "./catalogue.js";
import type { MapSource } from "./map-source.js";

const AT_SEA = "~^B-!HI";
const RAILS = "=HIR";
const PIERS: Record<string, string | undefined> = { "-": "pier-h", H: "pier-h", "!": "pier-v", I: "pier-v" };

export function rowsOf({ picture }: MapSource): string[] {
  return picture.trim().split(/\s+/);
}

/** The drawings of one cell. Coasts, ponds, trails, rails and fences take the piece that joins their neighbours. */
export function tilesAt(source: MapSource, rows: readonly string[], x: number, y: number): string[] {
  const theme = THEMES[source.theme];
  const at = (byX: number, byY: number): string =>
    rows.at((y + byY) % rows.length)?.at((x + byX) % (rows[0]?.length ?? 1)) ?? "~";
  const sign = at(0, 0);
  const oneOf = <Item>(salt: number, items: readonly Item[]): Item =>
    items[Math.floor(noise(salt, x, y) * items.length)] as Item;
  const maskOf = (joins: (other: string) => boolean): number =>
    NEIGHBOURS.reduce((mask, [byX, byY], bit) => (joins(at(byX, byY)) ? mask | (1 << bit) : mask), 0);
  const piece = (terrain: TerrainName, mask = maskOf((other) => other === sign)): string =>
    pickPiece(terrain, piecesFor(terrain, mask), x, y);

  const tiles = [piece("sea"), PIERS[sign]];
  if (!AT_SEA.includes(sign)) {
    const land = maskOf((other) => !AT_SEA.includes(other));
    const plank = pierEnd((byX, byY) => PIERS[at(byX, byY)]);
    const littered = sign === "." && land === 255 && noise(3, x, y) < 0.16;
    tiles.push(piece(source.theme, land));
    tiles.push(plank ?? (littered ? oneOf(4, theme.litter) : sign === ":" ? piece("trail") : undefined));
  }
  const rails = maskOf((other) => RAILS.includes(other));
  if (RAILS.includes(sign)) tiles.push(piece("rail", rails));

  const tall: Record<string, readonly [block: string, column: number]> = {
    T: [theme.T, 0],
    Y: [theme.Y, 0],
    L: ["lighthouse", 0],
    C: ["cottage", 0],
    c: ["cottage", 1],
  };
  const partOf = (foot: string, row: number): string | undefined =>
    tall[foot] && BLOCKS[tall[foot][0]]?.[row]?.[tall[foot][1]];
  const things: Record<string, string | undefined> = {
    w: piece("pond"),
    "#": piece("fence"),
    "^": "sea-rock",
    b: theme.b,
    r: theme.r,
    h: theme.h,
    s: "signpost",
    "@": "player",
    d: `duck-${oneOf(6, [0, 1, 2, 3])}`,
    e: `egg-${oneOf(7, [0, 1, 2, 3, 4])}`,
    N: "incubator",
    U: "ufo",
    B: "boat",
    R: "train",
  };
  const passage = source.portals.includes(sign) ? "portal" : "burrow";
  const thing = /\d/.test(sign) ? passage : (partOf(sign, 1) ?? things[sign]);
  if (!thing && !`.:${AT_SEA}${RAILS}`.includes(sign))
    throw new Error(`${source.file}: column ${x}, row ${y}: "${sign}" means nothing`);
  return [...tiles, thing, partOf(at(0, 1), 0)].filter((drawing) => drawing !== undefined);
}
