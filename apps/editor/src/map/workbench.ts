import type { ElementType } from "@gridcade/eggmap";
import { batch, computed, signal } from "@preact/signals";
import { app } from "../app.js";
import { clamp } from "../clamp.js";
import type { Desk } from "../format.js";
import { Viewport } from "./board/viewport.js";
import { modulo } from "./model/area.js";
import {
  ALL_LAYERS,
  type Brush,
  blockOf,
  type Cell,
  type Inspection,
  inspect,
  type Kit,
  layersFor,
  type MapDocument,
  Refusal,
  type Stamp,
  type TerrainName,
  type Tile,
} from "./model/index.js";
import { words } from "./words/index.js";

export const TOOLS = ["brush", "eraser", "line", "rectangle", "fill", "eyedropper", "select", "pan"] as const;
export type ToolName = (typeof TOOLS)[number];

/** What can be jumped to. */
export const SOUGHT = ["player", "duck", "egg", "incubator"] as const;
export const TRAVELS = ["foot", "duck", "boat"] as const;
export const LARGEST_TIP = 15;

type Choice =
  | { readonly kind: "terrain"; readonly terrain: TerrainName }
  /** `element` tells apart two elements of the map that are alike. */
  | { readonly kind: "tile"; readonly tile: Tile; readonly element?: number }
  | { readonly kind: "stamp"; readonly stamp: Stamp };

const OPACITY = { shown: 1, dimmed: 0.3, hidden: 0 } as const;
export type LayerMode = keyof typeof OPACITY;
export type Panel = "tiles" | "layers" | "map" | "problems";

type Open =
  { readonly kind: "settings" | "resize" | "export" | "go-to" } | { readonly kind: "sheet"; readonly file: File };

const GROUNDS: readonly TerrainName[] = ["sea", "meadow", "dune", "frost"];

/** All that the screen knows besides the map itself: none of it is saved or undone. */
export class Workbench {
  readonly viewport = new Viewport(() => this.document.map);
  readonly inspection: Inspection;

  readonly tool = signal<ToolName>("brush");
  readonly choice = signal<Choice>({ kind: "terrain", terrain: "meadow" });
  readonly hollow = signal(false);
  readonly scatter = signal(false);
  readonly eraserFills = signal(false);
  readonly erasesAll = signal(false);
  readonly layers = signal<readonly LayerMode[]>(ALL_LAYERS.map(() => "shown"));
  readonly grid = signal(true);
  readonly reachOf = signal<(typeof TRAVELS)[number] | undefined>();

  /** The cell under the pointer, or the keyboard's. In the wrap-around view it may be past an edge. */
  readonly cursor = signal<Cell | undefined>();
  /** The cell that was last jumped to. */
  readonly spot = signal<Cell | undefined>();
  /** The passage whose target is being set, and whether the next click is that target. */
  readonly passage = signal<{ readonly cell: Cell; readonly pointing: boolean } | undefined>();
  /** With none, a phone shows only the map, and a wider screen the tiles. */
  readonly panel = signal<Panel | undefined>();
  readonly sheet = signal<"kit" | "map" | number>("kit");
  readonly dialog = signal<Open | undefined>();

  /** Tools leave dimmed and hidden layers alone. */
  readonly openLayers = computed(() => ALL_LAYERS.filter((z) => this.layers.value[z] === "shown"));
  readonly opacities = computed(() => this.layers.value.map((mode): number => OPACITY[mode]));

  /** Land is laid with a wide tip, and a duck with a narrow one. */
  private readonly tips = signal({ ground: 3, eraser: 1, other: 1 });
  private painter: ToolName = "brush";

  constructor(
    readonly document: MapDocument,
    readonly kit: Kit,
    readonly desk: Desk,
  ) {
    this.inspection = inspect(document, desk);
    // A map drawn with other tiles than ours is carried on in its own.
    const [first] = document.tiles.peek();
    if (first && !document.tiles.peek().some(({ name }) => name)) {
      this.sheet.value = "map";
      this.choice.value = { kind: "tile", tile: first, element: 0 };
    }
  }

  get tip(): number {
    return this.tips.value[this.tipKind];
  }

  set tip(size: number) {
    this.tips.value = { ...this.tips.peek(), [this.tipKind]: clamp(size, 1, LARGEST_TIP) };
  }

  get hasTip(): boolean {
    const tool = this.tool.value;
    if (tool === "eraser") return !this.eraserFills.value;
    return (tool === "brush" || tool === "line") && (this.choice.value.kind !== "stamp" || this.scatters);
  }

  /** Only a block of a sheet can: a tree, or a piece of a map, would fall apart. */
  get canScatter(): boolean {
    const choice = this.choice.value;
    if (choice.kind !== "stamp") return false;
    const { tiles, planes } = choice.stamp;
    return tiles.length > 1 && planes.every(({ z }) => z === undefined) && !tiles.some(({ name }) => blockOf(name));
  }

  get scatters(): boolean {
    return this.scatter.value && this.canScatter;
  }

  private get tipKind(): "ground" | "eraser" | "other" {
    const choice = this.choice.value;
    if (this.tool.value === "eraser") return "eraser";
    return choice.kind === "terrain" && GROUNDS.includes(choice.terrain) ? "ground" : "other";
  }

  take(tool: ToolName): void {
    if (tool === "brush" || tool === "line" || tool === "rectangle") this.painter = tool;
    batch(() => {
      if (tool !== "select" && tool !== "pan") this.document.deselect();
      if (this.passage.peek()?.pointing) this.passage.value = undefined;
      this.tool.value = tool;
    });
  }

  toggleGrid(): void {
    this.grid.value = !this.grid.peek();
  }

  toggleFill(): void {
    if (this.tool.peek() === "eraser") this.eraserFills.value = !this.eraserFills.peek();
    else this.take(this.tool.peek() === "fill" ? this.painter : "fill");
  }

  choose(choice: Choice): void {
    this.choice.value = choice;
    // Nobody wants a field of players.
    const single = choice.kind === "tile" && !["decor", "water", "rail"].includes(this.current(choice.tile).type);
    if (single) this.take("brush");
    else if (this.tool.peek() !== "fill") this.take(this.painter);
  }

  /** The element that a tile is in this map, if it is one. */
  elementOf(tile: Tile, hint?: number): number | undefined {
    return this.document.tiles.value[hint ?? -1]?.pixels === tile.pixels ? hint : this.document.elementOf(tile);
  }

  /** A tile with the properties that it has in this map. */
  current(tile: Tile, hint?: number): Tile {
    return this.document.tiles.value[this.elementOf(tile, hint) ?? -1] ?? tile;
  }

  /** What the main button lays, or the other takes away: as in the original, only on the chosen tile's Z-index. */
  brush(erase: boolean): Brush {
    const choice = this.choice.value;
    const whole = this.openLayers.value;
    if (this.tool.value === "eraser")
      return { kind: "eraser", layers: layersFor(whole, true), topmost: !this.erasesAll.value, mend: true, whole };
    if (choice.kind === "terrain") return { ...choice, erase };
    if (erase) return { kind: "eraser", layers: this.chosenLayers(), whole };
    if (choice.kind === "stamp" && this.scatters)
      return { kind: "scatter", tiles: choice.stamp.tiles, salt: Math.floor(Math.random() * 0x7fffffff) };
    if (choice.kind === "stamp") return choice;
    return { kind: "tile", tile: this.elementOf(choice.tile, choice.element) ?? choice.tile };
  }

  /** The Z-indices that the choice is painted on. */
  chosenLayers(): number[] {
    const choice = this.choice.value;
    if (choice.kind === "tile") return [this.current(choice.tile, choice.element).z];
    if (choice.kind === "terrain") return [this.iconOf(choice.terrain).z];
    const { planes, tiles } = choice.stamp;
    return [...new Set(planes.flatMap(({ z }) => z ?? tiles.map((tile) => this.current(tile).z)))];
  }

  iconOf(terrain: TerrainName): Tile {
    return this.kit.terrains.find(({ name }) => name === terrain)?.icon as Tile;
  }

  kitTile(type: ElementType): Tile {
    return [...this.kit.tiles.values()].find((tile) => tile.type === type) as Tile;
  }

  /** The map's own tile of a type, or else ours. */
  tileFor(type: ElementType): Tile {
    return this.document.tiles.value.find((tile) => tile.type === type && !tile.name) ?? this.kitTile(type);
  }

  /** The cell of the map that a cell of the view is; none past an edge that does not wrap. */
  onMap(cell: Cell | undefined): Cell | undefined {
    const { width, height } = this.document.size.value;
    if (!cell) return undefined;
    const wrapped = { x: modulo(cell.x, width), y: modulo(cell.y, height) };
    return this.viewport.wraps.value || (wrapped.x === cell.x && wrapped.y === cell.y) ? wrapped : undefined;
  }

  isPassage({ x, y }: Cell): boolean {
    const { layers, elements, width, height } = this.document.map;
    return x < width && y < height && layers.some((cells) => elements[cells[y * width + x] ?? -1]?.type === "passage");
  }

  goTo(cell: Cell): void {
    batch(() => {
      this.viewport.show(cell);
      this.spot.value = this.cursor.value = cell;
      this.passage.value = this.isPassage(cell) ? { cell, pointing: false } : undefined;
    });
  }

  /** Each call goes on to the next of them. */
  jumpTo(type: (typeof SOUGHT)[number]): void {
    const cells = this.document.find(type);
    const last = this.spot.peek();
    const next = cells[(cells.findIndex(({ x, y }) => x === last?.x && y === last.y) + 1) % cells.length];
    if (next) this.goTo(next);
    else app.notify(words().noneOf[type]);
  }
}

export function explain(refusal: unknown): string {
  if (!(refusal instanceof Refusal)) throw refusal;
  return `${words().refusals[refusal.code]} (${refusal.message})`;
}

/** Runs an edit, and tells the user if it is refused. */
export function attempt<Result>(edit: () => Result): Result | undefined {
  try {
    return edit();
  } catch (error) {
    app.notify(explain(error));
    return undefined;
  }
}
