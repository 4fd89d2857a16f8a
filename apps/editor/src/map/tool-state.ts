import { batch, signal } from "@preact/signals";
import { clamp } from "../clamp.js";
import type { LayerModes } from "./layer-modes.js";
import {
  type Brush,
  blockOf,
  layersFor,
  type MapDocument,
  type Stamp,
  type TerrainName,
  type Tile,
} from "./model/index.js";
import type { Navigation } from "./navigation.js";
import type { TileLookup } from "./tile-lookup.js";

export const TOOLS = ["brush", "eraser", "line", "rectangle", "fill", "eyedropper", "select", "pan"] as const;
export type ToolName = (typeof TOOLS)[number];

export const LARGEST_TIP = 15;

type Choice =
  | { readonly kind: "terrain"; readonly terrain: TerrainName }
  /** `element` tells apart two elements of the map that are alike. */
  | { readonly kind: "tile"; readonly tile: Tile; readonly element?: number }
  /** `saved` is the id of the saved stamp that it is, turned or not. */
  | { readonly kind: "stamp"; readonly stamp: Stamp; readonly saved?: string };

export const PAINTERS: readonly ToolName[] = ["brush", "line", "rectangle", "fill"];

const GROUNDS: readonly TerrainName[] = ["sea", "meadow", "dune", "frost"];

/** The active tool, its options, and what it paints with. */
export class ToolState {
  readonly active = signal<ToolName>("brush");
  readonly choice = signal<Choice>({ kind: "terrain", terrain: "meadow" });
  readonly hollow = signal(false);
  readonly scatter = signal(false);
  readonly eraserFills = signal(false);
  readonly erasesAll = signal(false);
  /** A flip or a rotation makes a new tile for scenery that has no counterpart. */
  readonly turnsPictures = signal(false);

  /** Land is laid with a wide tip, and a duck with a narrow one. */
  private readonly tips = signal({ ground: 3, eraser: 1, other: 1 });
  private lastPaintingTool: ToolName = "brush";

  constructor(
    private readonly document: MapDocument,
    private readonly tiles: TileLookup,
    private readonly layers: LayerModes,
    private readonly navigation: Navigation,
  ) {}

  get tip(): number {
    return this.tips.value[this.tipKind];
  }

  set tip(size: number) {
    this.tips.value = { ...this.tips.peek(), [this.tipKind]: clamp(size, 1, LARGEST_TIP) };
  }

  get hasTip(): boolean {
    const tool = this.active.value;
    if (tool === "eraser") return !this.eraserFills.value;
    return (tool === "brush" || tool === "line") && (this.choice.value.kind !== "stamp" || this.scatters);
  }

  /** Only a block of a sheet can be scattered: a tree, or a copied part of a map, would fall apart. */
  get canScatter(): boolean {
    const choice = this.choice.value;
    if (choice.kind !== "stamp") return false;
    const { tiles, planes } = choice.stamp;
    return tiles.length > 1 && planes.every(({ z }) => z === undefined) && !tiles.some(({ name }) => blockOf(name));
  }

  get scatters(): boolean {
    return this.scatter.value && this.canScatter;
  }

  /** A terrain has no direction of its own. */
  get canTurn(): boolean {
    if (!PAINTERS.includes(this.active.value)) return this.document.selection.value !== undefined;
    return this.choice.value.kind !== "terrain";
  }

  private get tipKind(): "ground" | "eraser" | "other" {
    const choice = this.choice.value;
    if (this.active.value === "eraser") return "eraser";
    return choice.kind === "terrain" && GROUNDS.includes(choice.terrain) ? "ground" : "other";
  }

  activate(tool: ToolName): void {
    if (tool === "brush" || tool === "line" || tool === "rectangle") this.lastPaintingTool = tool;
    batch(() => {
      if (tool !== "select" && tool !== "pan") this.document.deselect();
      if (this.navigation.passage.peek()?.pointing) this.navigation.passage.value = undefined;
      this.active.value = tool;
    });
  }

  toggleFill(): void {
    if (this.active.peek() === "eraser") this.eraserFills.value = !this.eraserFills.peek();
    else this.activate(this.active.peek() === "fill" ? this.lastPaintingTool : "fill");
  }

  choose(choice: Choice): void {
    this.choice.value = choice;
    // Players, ducks and the like are placed one by one, so they switch to the brush.
    const single = choice.kind === "tile" && !["decor", "water", "rail"].includes(this.tiles.current(choice.tile).type);
    if (single) this.activate("brush");
    else if (this.active.peek() !== "fill") this.activate(this.lastPaintingTool);
  }

  /** The brush for a click. With `erase`, it empties only the chosen tile's Z-index, as the original editor does. */
  brush(erase: boolean): Brush {
    const choice = this.choice.value;
    const whole = this.layers.editable.value;
    if (this.active.value === "eraser")
      return { kind: "eraser", layers: layersFor(whole, true), topmost: !this.erasesAll.value, autotile: true, whole };
    if (choice.kind === "terrain") return { ...choice, erase };
    if (erase) return { kind: "eraser", layers: this.chosenLayers(), whole };
    if (choice.kind === "stamp" && this.scatters)
      return { kind: "scatter", tiles: choice.stamp.tiles, salt: Math.floor(Math.random() * 0x7fffffff) };
    if (choice.kind === "stamp") return choice;
    return { kind: "tile", tile: this.tiles.elementOf(choice.tile, choice.element) ?? choice.tile };
  }

  /** The Z-indices that the choice is painted on. */
  chosenLayers(): number[] {
    const choice = this.choice.value;
    if (choice.kind === "tile") return [this.tiles.current(choice.tile, choice.element).z];
    if (choice.kind === "terrain") return [this.tiles.iconOf(choice.terrain).z];
    const { planes, tiles } = choice.stamp;
    return [...new Set(planes.flatMap(({ z }) => z ?? tiles.map((tile) => this.tiles.current(tile).z)))];
  }
}
