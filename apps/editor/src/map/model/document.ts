import { type EggMap, type ElementType, type Passage, readTiles } from "@gridcade/eggmap";
import { cellAt } from "@gridcade/grid-collision";
import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Document, Links } from "../../format.js";
import { randomId } from "../../random-id.js";
import { JobWorker, type Spawn } from "../../workers/job-worker.js";
import { between, type Cell, indexOf, lastOf, type Size, within } from "./area.js";
import type { Jobs } from "./background/jobs.js";
import { move } from "./edits/move.js";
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
import { ALL_LAYERS, autotileAround, clear, copy, type Selection } from "./edits/selection.js";
import { layersFor, type SelectionScope, selectionOfBox, selectionOfObject } from "./edits/smart-select.js";
import { isTerrainBlocked } from "./edits/terrain.js";
import { type Change, type Gesture, Gestures } from "./gestures.js";
import type { Kit, TerrainName } from "./sheets/kit.js";
import { type Stamp, type Tile, tilesOf } from "./sheets/tile.js";
import { encode, pack, type Snapshot } from "./snapshot.js";
import { counterpartOf, type TileSource } from "./turning/counterparts.js";
import { ORIENTATIONS, type Turn } from "./turning/orientation.js";
import { turnMap } from "./turning/turn-map.js";
import { type Turning, turnSelection } from "./turning/turn-selection.js";
import { type Turned, turnStamp } from "./turning/turn-stamp.js";
import { WorkingMap } from "./working-map.js";

/** The document takes the map over. `spawn` starts a worker on `background/worker.ts`. */
export function openMap(map: EggMap, kit: Kit, spawn: Spawn): MapDocument {
  return new MapDocument(new WorkingMap(map, readTiles(map), kit), spawn);
}

/**
 * Each command is one undo step, or none if it changes nothing. One that cannot be done throws a `Refusal` and leaves
 * the map as it was. A command commits any gesture that is under way; undo and redo cancel it.
 */
export class MapDocument implements Document {
  private readonly gestures: Gestures;
  private readonly encoder: JobWorker<Jobs>;
  private readonly id = randomId();
  private readonly selected: Signal<Selection | undefined>;
  private turning?: Turning & { readonly revision: number };

  readonly revision = computed(() => this.gestures.history.revision.value);
  readonly canUndo = computed(() => this.gestures.history.canUndo.value);
  readonly canRedo = computed(() => this.gestures.history.canRedo.value);
  readonly selection = computed(() => this.selected.value);
  readonly size: ReadonlySignal<Size> = computed(() => this.gestures.shown.size.value);
  /** The title, quotas, timings, passage targets and animations. */
  readonly meta: ReadonlySignal<Readonly<EggMap["meta"]>> = computed(() => this.gestures.shown.meta.value);
  /** The map's own sheet: each element's properties and RGBA. It grows while painting, and shrinks on undo. */
  readonly tiles: ReadonlySignal<readonly Tile[]> = computed(() => {
    this.gestures.shown.elements.value;
    return tilesOf(this.working.map, this.working.header.pictures);
  });

  readonly links: Links = {
    moves: () => this.working.before.moves,
    retarget: (change) => {
      this.turning = undefined;
      this.gestures.rewrite(({ meta, ...header }) => {
        const passages = meta.passages?.map((passage) => ({ ...passage, to: change(passage.to) }));
        return { ...header, meta: passages ? { ...meta, passages } : meta };
      });
    },
  };

  constructor(
    private readonly working: WorkingMap,
    readonly spawn: Spawn,
  ) {
    this.gestures = new Gestures(working);
    this.selected = this.gestures.selected;
    this.encoder = new JobWorker(spawn);
    this.encoder.prepare();
  }

  /** The map as it stands, only to be read. Its `sheet` lacks the elements added since it was opened: draw `tiles`. */
  get map(): EggMap {
    return this.working.map;
  }

  /** What a copied target's column and row are counted in: a resize that shifts the map, or a turn, makes them another cell's. */
  private get origin(): string {
    const { shift, header } = this.working;
    return `${this.id} ${shift.x} ${shift.y} ${header.moves.flatMap(({ turn }) => turn ?? [])}`;
  }

  private tileSource(turnsPictures: boolean): TileSource {
    return { kit: this.working.kit.tiles, tiles: this.tiles.peek(), turnsPictures };
  }

  /** Called after every change, those of a gesture under way too. Returns the function that stops it. */
  onChange(listener: (change: Change) => void): () => void {
    this.gestures.listeners.add(listener);
    return () => this.gestures.listeners.delete(listener);
  }

  /** Starts painting or erasing, and shows the first cell's result. */
  begin(stroke: Stroke, at: Cell): Gesture {
    return this.gestures.start(at, () => painter(this.working, stroke, at, this.origin));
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
    const z = this.working.grid.topmost(cell, layers);
    return z === undefined ? undefined : { element: this.working.grid.at(z, cell), z };
  }

  /** A pier cannot be laid on land, nor a trail on a pier. */
  blocksTerrain(terrain: TerrainName, { x, y }: Cell, wrap = false): boolean {
    return isTerrainBlocked(this.working, terrain, indexOf(this.map, x, y, wrap));
  }

  /** The element that a sheet's tile has become, if it has been painted. */
  elementOf(tile: Tile): number | undefined {
    return this.working.find(tile);
  }

  /** Where the tiles of a type are, row by row: the first `most` of them. */
  find(type: ElementType, most = 10_000): Cell[] {
    const cells = new Set(this.working.placed(type, most).map(({ cell }) => cell));
    return Array.from(cells, (cell) => cellAt(this.working.grid, cell));
  }

  /** Selects the rectangle between two corners, as far as it is on the map. It is no undo step. */
  select(from: Cell, to: Cell, { layers = ALL_LAYERS, wrap = false } = {}): void {
    const area = within(this.map, between(from, to), wrap);
    this.selected.value = area && { ...area, layers, wrap };
  }

  /** Selects as the Select tool does: trees and buildings whole, and no ground if they stand on uniform ground. */
  selectBox(from: Cell, to: Cell, reach: SelectionScope): void {
    this.selected.value = selectionOfBox(this.working, between(from, to), reach);
  }

  /** Selects the object in a cell, and says whether there is one. */
  selectObject(cell: Cell, reach: SelectionScope): boolean {
    this.selected.value = selectionOfObject(this.working, cell, reach);
    return this.selected.peek() !== undefined;
  }

  /** Includes or leaves out the ground under the selected objects. */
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
    return selection && { ...copy(this.working, selection), origin: this.origin };
  }

  cut(): Stamp | undefined {
    const stamp = this.copy();
    this.delete();
    return stamp;
  }

  delete(): void {
    const selection = this.selected.peek();
    if (selection) this.gestures.command(() => clear(this.working, selection));
  }

  /** Drags the selection from the cell `at`. Passages keep their targets, and targets inside it follow. */
  beginMove(at: Cell): Gesture {
    return this.gestures.start(at, () => {
      const selection = this.selected.peek();
      if (!selection) return () => {};
      const moveBy = move(this.working, selection);
      return (to) => {
        this.selected.value = moveBy(to.x - at.x, to.y - at.y);
      };
    });
  }

  /** The stamp follows the pointer until the gesture is committed, and is selected. */
  beginPaste(stamp: Stamp, at: Cell, { wrap = false } = {}): Gesture {
    return this.gestures.start(at, () => {
      const place = painter(this.working, { tool: "place", brush: { kind: "stamp", stamp }, wrap }, at, this.origin);
      const { width, height, handle = { x: 0, y: 0 } } = stamp;
      const layers = stamp.planes.some(({ z }) => z === undefined) ? ALL_LAYERS : stamp.planes.map(({ z = 0 }) => z);
      return (to) => {
        place(to);
        const area = { x: to.x - handle.x, y: to.y - handle.y, width, height };
        this.select(area, lastOf(area), { layers, wrap });
        const selection = this.selected.peek();
        if (selection) autotileAround(this.working, selection);
      };
    });
  }

  /** New cells take the backdrop, and coasts are autotiled. Gives how far the old cells moved, for the camera to follow. */
  resize(size: Size, anchor: Anchor = { x: 0.5, y: 0.5 }): Cell {
    const offset = offsetOf(this.map, size, anchor);
    this.gestures.command(() => {
      resize(this.working, size, offset);
      this.deselect();
    });
    return offset;
  }

  /** Flips or rotates the whole map. Gives the tiles that had no counterpart; with `turnsPictures`, scenery gets one. */
  turnMap(turn: Turn, turnsPictures = false): readonly Tile[] {
    let unturned: readonly Tile[] = [];
    this.gestures.command(() => {
      unturned = turnMap(this.working, turn, this.tileSource(turnsPictures));
      this.deselect();
    });
    return unturned;
  }

  /** The same for the selection, in place. */
  turnSelection(turn: Turn, turnsPictures = false): readonly Tile[] {
    let made: Turning | undefined;
    this.gestures.command(() => {
      const [selection, last] = [this.selected.peek(), this.turning];
      if (!selection) return;
      const goesOn = last?.selection === selection && last.revision === this.revision.peek();
      made = turnSelection(this.working, selection, turn, this.tileSource(turnsPictures), goesOn ? last : undefined);
      this.selected.value = made.selection;
    });
    this.turning = made && { ...made, revision: this.revision.peek() };
    return made?.unturned ?? [];
  }

  /** A turned stamp, which may use this map's tiles. It is no edit. */
  turnStamp(stamp: Stamp, turn: Turn, turnsPictures = false): Turned {
    return turnStamp(stamp, turn, this.tileSource(turnsPictures));
  }

  counterpartOf(tile: Tile, turn: Turn, turnsPictures = false): Tile | undefined {
    return counterpartOf(tile, ORIENTATIONS[turn], this.tileSource(turnsPictures));
  }

  /** How many tiles of these elements lie on the map. */
  countLaid(elements: readonly number[]): number {
    return countLaid(this.working, elements);
  }

  /** What `setProperties` would do: the Z-index it gives, the cells it moves there, and those where it covers a tile. */
  preview(element: number, change: Properties): { z: number; moved: number; covered: number; first?: Cell } {
    return coveredBy(this.working, element, change);
  }

  /** A type brings its home Z-index, and blocks unless a rail. A sheet's tile becomes an element. */
  setProperties(tiles: readonly (number | Tile)[], change: Properties): void {
    const { working } = this;
    this.gestures.command(() => {
      for (const tile of tiles) setProperties(working, typeof tile === "number" ? tile : working.adopt(tile), change);
    });
  }

  /** Each key that is given is replaced; an empty or undefined one is removed. */
  configure(settings: Settings): void {
    this.gestures.command(() => configure(this.working, settings));
  }

  /** Where the passage in a cell leads; with no `to`, nowhere. */
  setTarget(passage: Cell, to: Passage["to"] | undefined): void {
    this.gestures.command(() => setTarget(this.working, passage, to));
  }

  /** Where the file says that the editor was looking. It is no edit. */
  setView(view: EggMap["view"]): void {
    this.working.view = view;
  }

  /** Gives the function that takes back the one edit made since, and leaves no trace of it in the history. */
  bookmark(): () => void {
    return this.gestures.bookmark();
  }

  undo(): void {
    this.gestures.stepHistory("undo");
  }

  redo(): void {
    this.gestures.stepHistory("redo");
  }

  /** The map for a worker, without the gesture under way. Its layers are the document's own: post it at once. */
  snapshot(): Snapshot {
    return pack(this.working);
  }

  async toBytes(): Promise<Uint8Array> {
    if (this.encoder.ready) return this.encoder.run((jobs) => jobs.encode(this.snapshot()));
    // A stall of the page is better than a save that waits for a worker, which may never come.
    this.encoder.prepare();
    return encode(this.snapshot());
  }

  dispose(): void {
    this.gestures.listeners.clear();
    this.encoder.close();
  }
}
