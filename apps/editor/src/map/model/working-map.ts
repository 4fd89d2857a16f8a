import { type EggMap, type Element, type ElementType, type Meta, type Passage, resizeEggMap } from "@gridcade/eggmap";
import { sheetCapacity } from "@gridcade/eggmap/internal";
import { drawingOf } from "@gridcade/game-egg-hunter/maps";
import type { Move } from "../../passages/moves.js";
import { type Cell, indexOf, type Size } from "./area.js";
import { Grid, type Patch } from "./grid.js";
import { Refusal } from "./refusal.js";
import { samePixels, scaled } from "./sheets/picture.js";
import type { Tile } from "./sheets/tile.js";

/** All of a map but its cells. Never changed in place, so the history shares whatever an edit left alone. */
export interface MapHeader {
  readonly elements: Element[];
  readonly pictures: readonly Uint8Array[];
  readonly meta: Meta;
  /** Those made since the map was opened, oldest first. */
  readonly moves: readonly Move[];
}

/** A resize in the history. It loses nothing: the cells that it crops were emptied by the patch before it. */
interface SizeChange {
  readonly from: Size;
  readonly to: Size;
  readonly offset: Cell;
}

export interface Edit {
  readonly parts: readonly (Patch | SizeChange)[];
  readonly before: MapHeader;
  readonly after: MapHeader;
}

interface LayerCell {
  readonly z: number;
  readonly cell: number;
}

/** A map with an edit under way, which is then committed or cancelled whole. */
export class WorkingMap {
  grid: Grid;
  header: MapHeader;
  /** The header at the last commit. */
  before: MapHeader;
  view: EggMap["view"];
  /** How far resizing has moved the cells since the map was opened. */
  shift: Cell = { x: 0, y: 0 };
  /** What the file had but for its cells. Its sheet is not written again until saving, and then only if it has grown. */
  readonly opened: Omit<EggMap, "layers">;
  private readonly readable: boolean;
  private readonly fits = new WeakMap<Uint8Array, Uint8Array>();
  private parts: (Patch | SizeChange)[] = [];
  private revised = false;
  private newPlayer?: LayerCell & { readonly element: number };
  private players?: { readonly old: readonly LayerCell[]; last?: LayerCell };

  /** With no `pictures`, the sheet could not be read: its elements are blank, and it takes no more. */
  constructor(
    { layers, ...opened }: EggMap,
    pictures: readonly Uint8Array[] | undefined,
    readonly kit: { readonly tiles: ReadonlyMap<string, Tile> },
  ) {
    const { width, height, tileWidth, tileHeight, elements, meta } = opened;
    const blank = new Uint8Array(4 * tileWidth * tileHeight);
    this.opened = opened;
    this.view = opened.view;
    this.readable = pictures !== undefined;
    this.grid = new Grid(width, height, layers);
    this.header = this.before = { elements, meta, moves: [], pictures: pictures ?? elements.map(() => blank) };
  }

  get map(): EggMap {
    const { width, height, layers } = this.grid;
    const { elements, meta } = this.header;
    return { ...this.opened, width, height, layers, elements, meta, view: this.view };
  }

  element(index: number): Element {
    const element = this.header.elements[index];
    if (!element) throw new TypeError(`the map has ${this.header.elements.length} elements, and no element ${index}`);
    return element;
  }

  /** The element that a tile is in this map. Ours are known by name, whatever release drew them; others by their pixels. */
  find(tile: Tile): number | undefined {
    const { elements, pictures } = this.header;
    const sameSource = ({ sourceSheet, sourceIndex }: Element): boolean =>
      sourceSheet === tile.sourceSheet && sourceIndex === tile.sourceIndex;
    let found = elements.findIndex((element, index) => pictures[index] === tile.pixels && sameSource(element));
    if (found < 0 && drawingOf(tile)) found = elements.findIndex(sameSource);
    else if (found < 0) {
      const pixels = this.fitted(tile);
      const alike = ({ z, type, blocking }: Element): boolean =>
        z === tile.z && type === tile.type && blocking === tile.blocking;
      const shows = (index: number): boolean => samePixels(pictures[index] as Uint8Array, pixels);
      found = elements.findIndex((element, index) => sameSource(element) && shows(index));
      if (found < 0) found = elements.findIndex((element, index) => alike(element) && shows(index));
    }
    return found < 0 ? undefined : found;
  }

  /** The tile's element, added with its frames if the map lacks it. */
  adopt(tile: Tile): number {
    const known = this.find(tile);
    if (known !== undefined) return known;
    const { tileWidth, tileHeight } = this.opened;
    const { elements, pictures, meta } = this.header;
    const most = sheetCapacity(tileWidth, tileHeight);
    if (!this.readable)
      throw new Refusal("sheet-unreadable", "this map's sheet cannot be read, so it takes no new tile");
    if (elements.length >= most) throw new Refusal("sheet-full", `this map's sheet is full: it holds ${most} tiles`);
    const { sourceIndex, sourceSheet, z, blocking, type } = tile;
    if (!this.grid.layers[z]) throw new TypeError(`there is no Z-index ${z}`);
    this.header = {
      ...this.header,
      elements: [...elements, { sourceIndex, sourceSheet, z, blocking, type }],
      pictures: [...pictures, this.fitted(tile)],
    };
    if (tile.frames) {
      const animations = { ...meta.animations, [elements.length]: tile.frames.map((frame) => this.adopt(frame)) };
      this.header = { ...this.header, meta: { ...meta, animations } };
    }
    return elements.length;
  }

  adoptNamed(name: string): number {
    const tile = this.kit.tiles.get(name);
    if (!tile) throw new TypeError(`the kit has no tile "${name}"`);
    return this.adopt(tile);
  }

  /** A change that is worth an undo step by itself, unlike adding a tile to the map's sheet. */
  revise(change: Partial<MapHeader>): void {
    this.header = { ...this.header, ...change };
    this.revised = true;
  }

  setPassages(passages: Passage[]): void {
    const { meta } = this.header;
    if (JSON.stringify(passages) !== JSON.stringify(meta.passages ?? [])) this.revise({ meta: { ...meta, passages } });
  }

  /** It is kept only if the edit changes something else too. */
  addMove(move: Move): void {
    this.header = { ...this.header, moves: [...this.header.moves, move] };
  }

  /** Starts an edit by undoing the latest `patch`, with the passages and the moves as they were before it. */
  takeBack(patch: Patch | undefined, { meta, moves }: MapHeader): void {
    if (patch) {
      this.grid.apply(patch);
      this.parts.push(patch);
    }
    this.setPassages(meta.passages ?? []);
    this.header = { ...this.header, moves };
  }

  /** Paints a cell. Of the players put, only the last is placed, by `settle`. */
  put(z: number, cell: number, element: number): void {
    if (this.header.elements[element]?.type === "player") this.newPlayer = { z, cell, element };
    else this.grid.set(z, cell, element);
  }

  settle(): void {
    const { grid, newPlayer } = this;
    if (!newPlayer) return;
    this.players ??= { old: this.placed("player") };
    const { old, last } = this.players;
    // A dragged player leaves what it passed over as it was.
    if (last && this.holds("player", last)) grid.set(last.z, last.cell, grid.committed[last.z]?.[last.cell] ?? -1);
    for (const spot of old) if (this.holds("player", spot)) grid.set(spot.z, spot.cell, -1);
    grid.set(newPlayer.z, newPlayer.cell, newPlayer.element);
    this.players.last = newPlayer;
    this.newPlayer = undefined;
  }

  /** Row by row. Looks at the last commit, so that a gesture may ask once. */
  placed(type: ElementType, most = Infinity): LayerCell[] {
    const wanted = Uint8Array.from(this.header.elements, (element) => (element.type === type ? 1 : 0));
    const spots: LayerCell[] = [];
    for (const [z, layer] of this.grid.committed.entries()) {
      if (!this.grid.used[z] || !wanted.includes(1)) continue;
      for (let cell = 0, found = 0; cell < layer.length && found < most; cell++) {
        const element = layer[cell] as number;
        if (element < 0 || !wanted[element]) continue;
        spots.push({ z, cell });
        found++;
      }
    }
    return spots.sort((a, b) => a.cell - b.cell).slice(0, most);
  }

  /** The Z-index of the passage in a cell, if it has one. */
  passageAt({ x, y }: Cell, layers = this.grid.layers, { elements } = this.header): number | undefined {
    const cell = indexOf(this.grid, x, y);
    const z = layers.findLastIndex((layer) => elements[layer[cell] ?? -1]?.type === "passage");
    return z < 0 ? undefined : z;
  }

  /** Takes back what the gesture has placed so far. Its elements stay, since its next try will want them again. */
  rewind(): void {
    this.grid.rewind();
    const { passages } = this.before.meta;
    if (passages !== this.header.meta.passages)
      this.header = { ...this.header, meta: { ...this.header.meta, passages } };
    this.header = { ...this.header, moves: this.before.moves };
    this.revised = false;
  }

  /** The caller has emptied the cells that fall off. */
  reframe(to: Size, offset: Cell): void {
    this.seal();
    const reframing = { from: { width: this.grid.width, height: this.grid.height }, to, offset };
    this.parts.push(reframing);
    const { passages } = this.resized(to, offset).meta;
    if (passages) this.setPassages(passages);
  }

  /** Closes a part of the edit, and gives the cells that it changed. */
  seal(): Patch | undefined {
    const patch = this.grid.commit();
    if (patch) this.parts.push(patch);
    return patch;
  }

  commit(): Edit | undefined {
    // A target goes with its passage.
    const passages = this.header.meta.passages ?? [];
    const had = (cell: Cell): boolean => this.passageAt(cell, this.grid.committed, this.before) !== undefined;
    this.setPassages(passages.filter((cell) => this.passageAt(cell) !== undefined || !had(cell)));
    this.seal();
    const edit = { parts: this.parts, before: this.before, after: this.header };
    const changed = this.parts.length > 0 || this.revised;
    this.restart(changed ? this.header : this.before);
    return changed ? edit : undefined;
  }

  cancel(): void {
    this.grid.rewind();
    this.replay({ parts: this.parts, before: this.before, after: this.header }, "undo");
  }

  replay({ parts, before, after }: Edit, way: "undo" | "redo"): void {
    for (const part of way === "undo" ? parts.toReversed() : parts) {
      if ("packed" in part) this.grid.apply(part);
      else if (way === "redo") this.resized(part.to, part.offset);
      else this.resized(part.from, { x: -part.offset.x, y: -part.offset.y });
    }
    this.restart(way === "undo" ? before : after);
  }

  /** At the map's tile size. Kept, since each step of a stroke looks its tile up. */
  private fitted(tile: Tile): Uint8Array {
    const pixels = this.fits.get(tile.pixels) ?? scaled(tile, this.opened.tileWidth, this.opened.tileHeight);
    this.fits.set(tile.pixels, pixels);
    return pixels;
  }

  private holds(type: ElementType, { z, cell }: LayerCell): boolean {
    return this.header.elements[this.grid.at(z, cell)]?.type === type;
  }

  private resized({ width, height }: Size, offset: Cell): EggMap {
    const map = resizeEggMap(this.map, { width, height, left: offset.x, top: offset.y });
    this.grid = new Grid(width, height, map.layers);
    this.shift = { x: this.shift.x + offset.x, y: this.shift.y + offset.y };
    return map;
  }

  private restart(header: MapHeader): void {
    this.header = this.before = header;
    this.parts = [];
    this.revised = false;
    this.players = this.newPlayer = undefined;
  }
}
