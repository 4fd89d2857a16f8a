import { addElements, type EggMap, type Element, type ElementType } from "@gridcade/eggmap";
import { homeZ, MAX_PORTABLE_SHEET_SIDE, MAX_SHEET_PIXELS, sheetCapacity } from "@gridcade/eggmap/internal";
import { type Findings, Refusal } from "../findings.js";
import { MAX_SPARE_TILES, SPARE_PIXELS_CUTOFF } from "../limits.js";
import { crop, flip, isClear, overlay, type Picture, type Size } from "../pictures.js";
import type { Tile, Tileset } from "./tilesets.js";
import { type Traits, wholeProperty } from "./traits.js";

/** The part of a tile that falls in one cell, `right` of and `up` from its own. */
export interface Piece {
  readonly right: number;
  readonly up: number;
  readonly z: number;
  readonly element: number;
}

interface Entry extends Pick<Element, "type" | "blocking" | "z"> {
  /** Its place in the sheet: tiles keep their tilesets' order, and what is made of them follows. */
  readonly rank: number;
  /** Even where no cell holds it. */
  readonly kept?: boolean;
  pixels(): Uint8Array;
}

const MADE = Number.MAX_SAFE_INTEGER;
const INT32 = [-0x80000000, 0x7fffffff] as const;

const blocksByDefault = (type: ElementType): boolean => type !== "decor" && type !== "rail";

/** The elements of a map that is being imported. Those of a sheet that we exported come first, and stay as they are. */
export class Palette {
  readonly own?: Tileset;
  private readonly entries: Entry[] = [];
  private readonly known = new Map<string, number>();
  private readonly used = new Set<string>();
  private readonly cell: Size;
  private pixelsCut = 0;

  constructor(
    private readonly map: EggMap,
    private readonly tilesets: readonly Tileset[],
    private readonly findings: Findings,
  ) {
    this.cell = { width: map.tileWidth, height: map.tileHeight };
    this.own = tilesets.find(({ own }) => own);
    if (!this.own?.own) return;
    const { own, place, described } = this.own;
    map.sheet = own.sheet;
    for (let id = 0; id < own.elementCount; id++) {
      const tile = this.own.tile(id) as Tile;
      const { type = "decor", blocking = blocksByDefault(type), z = homeZ(type) ?? 1 } = tile.traits;
      const source = (name: string): number | undefined =>
        wholeProperty(described.get(id) ?? {}, name, { place, detail: `tile ${id}` }, ...INT32);
      const [sourceIndex, sourceSheet] = [source("sourceIndex") ?? 100_000 + id, source("sourceSheet") ?? 0];
      map.elements.push({ sourceIndex, sourceSheet, z, blocking, type });
      this.entries.push({ type, blocking, z, rank: -1, pixels: () => tile.picture().pixels });
    }
  }

  isOwn({ tileset, id }: Tile): boolean {
    return tileset === this.own && id < this.map.elements.length;
  }

  typeOf(element: number): ElementType {
    return (this.entries[element] as Entry).type;
  }

  /** A tile that is larger than a cell is cut up. As in Tiled, it stands on its cell's bottom left corner. */
  piecesOf(tile: Tile, flips: number, traits: Traits, z: number, layerZ: number, kept = false): Piece[] {
    const { type = "decor", blocking = blocksByDefault(type) } = traits;
    const { tileset, id } = tile;
    const same = this.isOwn(tile) && flips === 0 ? this.entries[id] : undefined;
    if (same?.type === type && same.blocking === blocking) return [{ right: 0, up: 0, z, element: id }];

    const { width, height } = this.cell;
    const name = `${tileset.firstGid + id}`;
    this.used.add(name);
    const fits = tile.width === width && tile.height === height;
    if (!fits) {
      const message = `tiles that are not ${width} x ${height} are padded or cut into cells`;
      this.findings.warn("tile-size", tileset.place, message, `tile ${id}`);
    }
    this.pixelsCut += fits ? 0 : tile.width * tile.height;
    if (this.pixelsCut > 2 * MAX_SHEET_PIXELS)
      throw new Refusal("past-limit", `${tileset.place}, tile ${id}: the map has too many large tiles to cut up`);
    const whole = (): Picture => flip(tile.picture(), flips);
    const rank = flips === 0 ? tileset.firstGid + id : MADE;
    if (fits && (width === height || flips === 0)) {
      const entry = { type, blocking, z, rank, kept, pixels: () => whole().pixels };
      return [{ right: 0, up: 0, z, element: this.add(`${name} ${flips} 0 0`, entry) }];
    }
    const picture = whole();
    const pieces: Piece[] = [];
    for (let up = 0; up === 0 || up * height < picture.height; up++) {
      for (let right = 0; right === 0 || right * width < picture.width; right++) {
        const { pixels } = crop(picture, right * width, picture.height - (up + 1) * height, this.cell);
        const isCorner = up + right === 0;
        if (!isCorner && isClear(pixels)) continue;
        // A tree blocks at its foot, and a large duck is still one duck.
        const part = isCorner
          ? { type, blocking, z }
          : { type: "decor" as const, blocking: blocking && up === 0 && type === "decor", z: layerZ };
        const element = this.add(`${name} ${flips} ${right} ${up}`, { ...part, rank, kept, pixels: () => pixels });
        pieces.push({ right, up, z: part.z, element });
      }
    }
    return pieces;
  }

  /** One element that looks like two of decor. */
  merged(under: number, over: number, z: number): number {
    const [low, high] = [this.entries[under] as Entry, this.entries[over] as Entry];
    const key = `${under}+${over}`;
    const known = this.known.get(`${key} decor ${low.blocking || high.blocking} ${z}`);
    if (known !== undefined) return known;
    const pixels = overlay(low.pixels(), high.pixels());
    return this.add(key, {
      type: "decor",
      blocking: low.blocking || high.blocking,
      z,
      rank: MADE,
      pixels: () => pixels,
    });
  }

  /** The same, for another Z-index. */
  moved(element: number, z: number): number {
    return this.add(`${element}>`, { ...(this.entries[element] as Entry), z, rank: MADE, kept: false });
  }

  private add(picture: string, entry: Entry): number {
    const key = `${picture} ${entry.type} ${entry.blocking} ${entry.z}`;
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const most = sheetCapacity(this.cell.width, this.cell.height);
    if (this.entries.length >= most)
      throw new Refusal("past-limit", `the map needs more than ${most} elements, the limit at its size of tile`);
    this.known.set(key, this.entries.length);
    return this.entries.push(entry) - 1;
  }

  /** Tiles that no cell holds stay, to paint with, unless they are many. One with a type always does: ducks need an egg. */
  private addSpares(): void {
    const others = this.tilesets.filter((tileset) => tileset !== this.own);
    const count = others.reduce((sum, tileset) => sum + tileset.count, 0);
    const pixels = (this.entries.length + count) * this.cell.width * this.cell.height;
    const keepsAll = count <= MAX_SPARE_TILES && pixels < SPARE_PIXELS_CUTOFF;
    const warn = ({ place }: Tileset, detail?: string): void =>
      this.findings.warn("unused-tiles-left-out", place, "tiles that no cell holds are left out", detail);
    for (const tileset of this.tilesets) {
      const isWhole = keepsAll && tileset !== this.own;
      for (const id of isWhole ? tileset.ids() : tileset.described.keys()) {
        const tile = tileset.tile(id);
        if (!tile || this.isOwn(tile) || this.used.has(`${tileset.firstGid + id}`)) continue;
        const { type = "decor", z = homeZ(type) ?? 1 } = tile.traits;
        const fits = tile.width <= this.cell.width && tile.height <= this.cell.height;
        if (type !== "decor" || (isWhole && fits)) this.piecesOf(tile, 0, tile.traits, z, 1, true);
        else if (keepsAll) warn(tileset, `tile ${id}`);
      }
      if (!keepsAll && tileset !== this.own) warn(tileset);
    }
  }

  /** The blank end of a sheet's last row is no picture. */
  private hasPicturesFrom(tileset: Tileset, first: number): boolean {
    if ((tileset.count - first) * this.cell.width >= MAX_PORTABLE_SHEET_SIDE) return true;
    for (let id = first; id < tileset.count; id++)
      if (!isClear((tileset.tile(id) as Tile).picture().pixels)) return true;
    return false;
  }

  /** Gives the map its new elements and their sheet, and its cells their final numbers. */
  finish(): void {
    this.addSpares();
    const { map, entries } = this;
    const first = map.elements.length;
    if (entries.length === first) return;
    if (this.own && this.hasPicturesFrom(this.own, first))
      this.findings.warn(
        "unused-tiles-left-out",
        this.own.place,
        "tiles past its elements that no cell holds are left out",
      );
    const held = new Uint8Array(entries.length);
    for (const layer of map.layers) for (const element of layer) if (element >= 0) held[element] = 1;
    const added = entries
      .map((entry, index) => ({ ...entry, index }))
      .filter(({ kept, index }) => index >= first && (kept || held[index]))
      .sort((a, b) => a.rank - b.rank);
    // A sheet that cannot be decoded is refused here, by name.
    if (first > 0) entries[0]?.pixels();
    const numbers = Int16Array.from(entries.keys());
    const indexes = addElements(
      map,
      added.map(({ type, blocking, z, pixels }) => ({ type, blocking, z, pixels: pixels() })),
    );
    for (const [at, { index }] of added.entries()) numbers[index] = indexes[at] as number;
    for (const layer of map.layers) {
      for (let cell = 0; cell < layer.length; cell++) {
        if ((layer[cell] as number) >= first) layer[cell] = numbers[layer[cell] as number] as number;
      }
    }
  }
}
