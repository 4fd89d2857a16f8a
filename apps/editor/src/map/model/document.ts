import { type EggMap, type ElementType, type Passage, readTiles } from "@gridcade/eggmap";
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Document } from "../../format.js";
import { randomId } from "../../random-id.js";
import { type Area, between, type Cell, indexOf, type Size, within } from "./area.js";
import { Runner, type Spawn } from "./background/runner.js";
import { Draft } from "./draft.js";
import { graspBox, graspThing, layersFor, type Reach } from "./edits/grasp.js";
import { painter, type Stroke } from "./edits/paint.js";
import {
  configure,
  countLaid,
  coveredBy,
  type Properties,
  type Settings,
  setProperties,
  setTarget,
} from "./edits/properties.js";
import { type Anchor, offsetOf, resize } from "./edits/resize.js";
import { ALL_LAYERS, clear, copy, mendAround, move, type Selection } from "./edits/selection.js";
import { isBarred } from "./edits/terrain.js";
import { History } from "./history.js";
import type { Kit, TerrainName } from "./sheets/kit.js";
import { type Stamp, type Tile, tilesOf } from "./sheets/tile.js";
import { pack, type Snapshot } from "./snapshot.js";

/** One undo step in the making. The map shows its result so far. Once it has ended, its methods do nothing. */
export interface Gesture {
  /** The pointer is now over this cell, which may be off the map. */
  extend(to: Cell): void;
  commit(): void;
  cancel(): void;
}

export interface Change {
  /** All the cells that changed are in these, and they are on the map. */
  readonly areas: readonly Area[];
  /** The map has another size, and other layers; `areas` is then all of it. */
  readonly resized: boolean;
}

/** The document takes the map over. `spawn` replaces the page's own way to start a worker. */
export function openMap(map: EggMap, kit: Kit, spawn?: Spawn): MapDocument {
  return new MapDocument(new Draft(map, readTiles(map), kit), spawn);
}

/**
 * Each command is one undo step, or none if it changes nothing. One that cannot be done throws a `Refusal` and leaves
 * the map as it was. A command commits any gesture that is under way; undo and redo cancel it.
 */
export class MapDocument implements Document {
  private readonly history = new History();
  private readonly encoder: Runner;
  private readonly listeners = new Set<(change: Change) => void>();
  private readonly origin = randomId();
  private readonly shown;
  private readonly selected = signal<Selection | undefined>();
  private gesture?: Gesture;

  readonly revision = this.history.revision;
  readonly canUndo = this.history.canUndo;
  readonly canRedo = this.history.canRedo;
  readonly selection: ReadonlySignal<Selection | undefined> = this.selected;
  readonly size: ReadonlySignal<Size> = computed(() => this.shown.size.value);
  /** The title, quotas, timings, passage targets and animations. */
  readonly meta: ReadonlySignal<Readonly<EggMap["meta"]>> = computed(() => this.shown.meta.value);
  /** The map's own sheet: each element's properties and RGBA. It grows while painting, and shrinks on undo. */
  readonly tiles: ReadonlySignal<readonly Tile[]> = computed(() => {
    this.shown.elements.value;
    return tilesOf(this.draft.map, this.draft.facts.pictures);
  });

  constructor(
    private readonly draft: Draft,
    readonly spawn?: Spawn,
  ) {
    const { width, height, meta, elements } = draft.map;
    this.shown = { size: signal({ width, height }), meta: signal(meta), elements: signal(elements) };
    this.encoder = new Runner(spawn);
  }

  /** The map as it stands, only to be read. Its `sheet` lacks the elements added since it was opened: draw `tiles`. */
  get map(): EggMap {
    return this.draft.map;
  }

  /** Called after every change, those of a gesture under way too. Gives the way to stop. */
  onChange(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Starts painting or erasing, and shows the first cell's result. */
  begin(stroke: Stroke, at: Cell): Gesture {
    return this.start(at, () => painter(this.draft, stroke, at, this.origin));
  }

  /** A whole gesture at once. */
  paint(stroke: Stroke, from: Cell, to = from): void {
    const gesture = this.begin(stroke, from);
    gesture.extend(to);
    gesture.commit();
  }

  /** The eyedropper: the topmost element of a cell. For a stamp, select and `copy`. */
  pick({ x, y }: Cell, { layers = ALL_LAYERS, wrap = false } = {}): { element: number; z: number } | undefined {
    const cell = indexOf(this.map, x, y, wrap);
    const z = this.draft.grid.topmost(cell, layers);
    return z === undefined ? undefined : { element: this.draft.grid.at(z, cell), z };
  }

  /** A pier cannot be laid on land, nor a trail on a pier. */
  bars(terrain: TerrainName, { x, y }: Cell, wrap = false): boolean {
    return isBarred(this.draft, terrain, indexOf(this.map, x, y, wrap));
  }

  /** The element that a sheet's tile has become, if it has been painted. */
  elementOf(tile: Tile): number | undefined {
    return this.draft.find(tile);
  }

  /** Where the things of a type are, row by row: the first `most` of them. */
  find(type: ElementType, most = 10_000): Cell[] {
    const { width } = this.map;
    const cells = new Set(this.draft.placed(type, most).map(({ cell }) => cell));
    return [...cells].sort((a, b) => a - b).map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
  }

  /** Selects the rectangle between two corners, as far as it is on the map. It is no undo step. */
  select(from: Cell, to: Cell, { layers = ALL_LAYERS, wrap = false } = {}): void {
    const area = within(this.map, between(from, to), wrap);
    this.selected.value = area && { ...area, layers, wrap };
  }

  /** Selects as the Select tool does: trees and buildings whole, and the ground only if the box seems to be after it. */
  selectBox(from: Cell, to: Cell, reach: Reach): void {
    this.selected.value = graspBox(this.draft, between(from, to), reach);
  }

  /** Selects the thing in a cell, and says whether there is one. */
  selectThing(cell: Cell, reach: Reach): boolean {
    this.selected.value = graspThing(this.draft, cell, reach);
    return this.selected.peek() !== undefined;
  }

  /** Has the selection take the ground under its things, or leave it. */
  selectGround(taken: boolean, open: readonly number[]): void {
    const selection = this.selected.peek();
    this.selected.value = selection && { ...selection, layers: layersFor(open, taken) };
  }

  deselect(): void {
    this.selected.value = undefined;
  }

  /** The selection as a stamp, to paste or to paint with, in any map. */
  copy(): Stamp | undefined {
    const selection = this.selected.peek();
    return selection && { ...copy(this.draft, selection), origin: this.origin };
  }

  cut(): Stamp | undefined {
    const stamp = this.copy();
    this.delete();
    return stamp;
  }

  delete(): void {
    const selection = this.selected.peek();
    if (selection) this.command(() => clear(this.draft, selection));
  }

  /** Drags the selection from the cell `at`. Passages keep their targets, and targets inside it follow. */
  beginMove(at: Cell): Gesture {
    return this.start(at, () => {
      const selection = this.selected.peek();
      if (!selection) return () => {};
      const moveBy = move(this.draft, selection);
      return (to) => {
        this.selected.value = moveBy(to.x - at.x, to.y - at.y);
      };
    });
  }

  /** The stamp follows the pointer until the gesture is committed, and is selected. */
  beginPaste(stamp: Stamp, at: Cell, { wrap = false } = {}): Gesture {
    return this.start(at, () => {
      const place = painter(this.draft, { tool: "place", brush: { kind: "stamp", stamp }, wrap }, at, this.origin);
      const { width, height, handle = { x: 0, y: 0 } } = stamp;
      const layers = stamp.planes.some(({ z }) => z === undefined) ? ALL_LAYERS : stamp.planes.map(({ z = 0 }) => z);
      return (to) => {
        place(to);
        const [x, y] = [to.x - handle.x, to.y - handle.y];
        this.select({ x, y }, { x: x + width - 1, y: y + height - 1 }, { layers, wrap });
        const selection = this.selected.peek();
        if (selection) mendAround(this.draft, selection);
      };
    });
  }

  /** New cells take the backdrop, and coasts are mended. Gives how far the old cells moved, for the camera to follow. */
  resize(size: Size, anchor: Anchor = { x: 0.5, y: 0.5 }): Cell {
    const offset = offsetOf(this.map, size, anchor);
    this.command(() => {
      resize(this.draft, size, offset);
      this.deselect();
    });
    return offset;
  }

  /** How many tiles of these elements lie on the map. */
  countLaid(elements: readonly number[]): number {
    return countLaid(this.draft, elements);
  }

  /** What `setProperties` would do: the Z-index it gives, the cells it moves there, and those where it covers a tile. */
  preview(element: number, change: Properties): { z: number; moved: number; covered: number; first?: Cell } {
    return coveredBy(this.draft, element, change);
  }

  /** A type brings its home Z-index, and blocks unless a rail. A sheet's tile becomes an element; gives its index. */
  setProperties(tile: number | Tile, change: Properties): number {
    let element = -1;
    this.command(() => {
      element = typeof tile === "number" ? tile : this.draft.adopt(tile);
      setProperties(this.draft, element, change);
    });
    return element;
  }

  /** The same for several tiles, as one undo step. */
  setPropertiesOfAll(tiles: readonly (number | Tile)[], change: Properties): void {
    const { draft } = this;
    this.command(() => {
      for (const tile of tiles) setProperties(draft, typeof tile === "number" ? tile : draft.adopt(tile), change);
    });
  }

  /** Each key that is given is replaced; an empty or undefined one is removed. */
  configure(settings: Settings): void {
    this.command(() => configure(this.draft, settings));
  }

  /** Where the passage in a cell leads; with no `to`, nowhere. */
  setTarget(passage: Cell, to: Passage["to"] | undefined): void {
    this.command(() => setTarget(this.draft, passage, to));
  }

  /** Where the file says that the editor was looking. It is no edit. */
  setView(view: EggMap["view"]): void {
    this.draft.view = view;
  }

  undo(): void {
    this.travel("undo");
  }

  redo(): void {
    this.travel("redo");
  }

  /** The map for a worker, without the gesture under way. Its layers are the document's own: post it at once. */
  snapshot(): Snapshot {
    return pack(this.draft);
  }

  toBytes(): Promise<Uint8Array> {
    return this.encoder.run("encode", this.snapshot());
  }

  dispose(): void {
    this.listeners.clear();
    this.encoder.close();
  }

  private command(edit: () => void): void {
    this.start({ x: 0, y: 0 }, () => edit).commit();
  }

  private start(at: Cell, prepare: () => (to: Cell) => void): Gesture {
    this.gesture?.commit();
    const before = this.selected.peek();
    let reach: ((to: Cell) => void) | undefined;
    let last: Cell | undefined;
    const whileOpen = (work: () => void): void => {
      if (this.gesture === gesture) this.showing(work);
    };
    const gesture: Gesture = {
      extend: (to) =>
        whileOpen(() => {
          if (!Number.isInteger(to.x) || !Number.isInteger(to.y)) {
            gesture.cancel();
            throw new TypeError(`a cell is two whole numbers; got ${to.x}, ${to.y}`);
          }
          if (to.x === last?.x && to.y === last.y) return;
          last = { ...to };
          try {
            reach ??= prepare();
            reach(last);
          } catch (error) {
            gesture.cancel();
            throw error;
          }
        }),
      commit: () =>
        whileOpen(() => {
          this.gesture = undefined;
          const edit = this.draft.commit();
          if (edit) this.history.push({ edit, selections: [before, this.selected.peek()] });
        }),
      cancel: () =>
        whileOpen(() => {
          this.gesture = undefined;
          this.draft.cancel();
          this.selected.value = before;
        }),
    };
    this.gesture = gesture;
    gesture.extend(at);
    return gesture;
  }

  private travel(way: "undo" | "redo"): void {
    if (this.gesture) {
      this.gesture.cancel();
      return;
    }
    this.showing(() => {
      const step = this.history[way]();
      if (!step) return;
      this.draft.replay(step.edit, way);
      const [before, after] = step.selections;
      if (before !== after) this.selected.value = way === "undo" ? before : after;
    });
  }

  /** Signals wait for the end of the work, so that nothing sees half an edit. */
  private showing(work: () => void): void {
    batch(() => {
      work();
      const { width, height, meta, elements } = this.draft.map;
      const size = this.shown.size.peek();
      const resized = size.width !== width || size.height !== height;
      const changed = resized || meta !== this.shown.meta.peek() || elements !== this.shown.elements.peek();
      if (resized) this.shown.size.value = { width, height };
      this.shown.meta.value = meta;
      this.shown.elements.value = elements;
      const areas = this.draft.grid.takeStale();
      if (!changed && areas.length === 0) return;
      const change = { areas: resized ? [{ x: 0, y: 0, width, height }] : areas, resized };
      for (const listener of this.listeners) listener(change);
    });
  }
}
