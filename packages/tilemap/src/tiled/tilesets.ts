import { MAX_TILES, MAX_TILESETS } from "../limits.js";
import type { Tileset } from "../model.js";
import { checked } from "../reading/checked.js";
import { TILE_BITS } from "../reading/gid.js";
import { Once } from "../reading/once.js";
import { pathOf } from "../reading/paths.js";
import type { Place } from "../reading/place.js";
import type { Reading } from "../reading/reading.js";
import { quoted, Refusal } from "../reading/refusal.js";
import type { Pictures } from "./picture.js";
import { SHAPES, type TiledTileset } from "./shapes.js";
import { TILESET_FILE } from "./side-file-kinds.js";
import { readTileset } from "./tileset.js";

export interface KnownTileset {
  readonly tileset: Tileset;
  /** Which point of a tile object its position is, such as "bottomleft". */
  readonly alignment: string;
  /** Its file's, if it has one. */
  readonly path?: string;
  /** Its image was left out, so any id may be a tile of it. */
  readonly isUncounted: boolean;
}

/** The tilesets of one map, by rising numbers. */
export class Tilesets {
  readonly known: KnownTileset[] = [];
  private readonly checked = new Once<unknown, TiledTileset>();
  private count = 0;
  private tileCount = 0;

  /** One that is at fault is reported, and the others are still read. */
  constructor(
    entries: readonly unknown[],
    place: Place,
    private readonly reading: Reading,
    private readonly pictures: Pictures,
  ) {
    for (const [index, entry] of entries.entries()) {
      reading.attempt(() => {
        const { firstgid, source } = checked(SHAPES.reference, entry, `tileset ${index + 1}`, place.at(index));
        this.add(firstgid, source, entry, place.at(index));
      });
    }
    this.known.sort((a, b) => a.tileset.firstGid - b.tileset.firstGid);
  }

  /** Nothing if no tileset has such a tile. */
  holding(gid: number): KnownTileset | undefined {
    const number = gid & TILE_BITS;
    let [low, high] = [0, this.known.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.known[middle] as KnownTileset).tileset.firstGid <= number) low = middle + 1;
      else high = middle;
    }
    const found = this.known[low - 1];
    if (!found) return undefined;
    const { firstGid, tileCount, image, tiles } = found.tileset;
    const id = number - firstGid;
    return found.isUncounted || (image ? id < tileCount : id in tiles) ? found : undefined;
  }

  /** The map's number for a template's tile. A tileset that only the template names is added. */
  renumber(gid: number, entry: unknown, what: string, place: Place): number {
    const { firstgid, source = "" } = checked(SHAPES.reference, entry, `${what}, its tileset`, place);
    const path = pathOf(source, place.source.path);
    const last = this.known.at(-1)?.tileset;
    const next = last ? last.firstGid + Math.max(1, last.tileCount) : 1;
    const { tileset } = this.known.find((other) => other.path === path) ?? this.add(next, source, entry, place);
    const id = (gid & TILE_BITS) - firstgid;
    if (id >= 0 && id < tileset.tileCount) return gid - firstgid + tileset.firstGid;
    throw new Refusal("bad-value", `${what}: its tile number ${gid & TILE_BITS} is not in its tileset`, { place });
  }

  private add(firstGid: number, source: string | undefined, entry: unknown, at: Place): KnownTileset {
    if (++this.count > MAX_TILESETS)
      throw new Refusal("past-limit", `the map passes the limit of ${MAX_TILESETS} tilesets`, { place: at });
    const { content, place } = source
      ? this.reading.open(
          source,
          TILESET_FILE,
          at.source.path ? `template ${quoted(at.source.path)}` : "the map",
          at.at("source"),
        )
      : { content: entry, place: at };
    const path = source ? place.source.path : undefined;
    const what = `tileset ${quoted(path ?? Object(entry).name ?? this.count)}`;
    const given = this.checked.get(content, () => checked(SHAPES.tileset, content, what, place));
    const tileset = readTileset(given, firstGid, what, place, this.reading, this.pictures);
    this.tileCount += tileset.image ? tileset.tileCount : Object.keys(tileset.tiles).length;
    if (this.tileCount > MAX_TILES)
      throw new Refusal("past-limit", `${what}: with it, the map passes the limit of ${MAX_TILES} tiles`, { place });
    if (firstGid + tileset.tileCount - 1 > TILE_BITS)
      throw new Refusal("bad-value", `${what}: its tiles' numbers pass ${TILE_BITS}, the highest there is`, {
        place: at,
      });
    const alignment = given.objectalignment ?? "unspecified";
    const known = { tileset, alignment, path, isUncounted: Boolean(given.image) && !tileset.image };
    this.known.push(known);
    return known;
  }
}
