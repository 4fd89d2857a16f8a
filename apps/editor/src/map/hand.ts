import { signal } from "@preact/signals";
import { app } from "../app.js";
import { between, modulo } from "./model/area.js";
import {
  type Area,
  blockOf,
  type Cell,
  clipFromText,
  clipToText,
  type Gesture,
  type Stamp,
  type Tool,
} from "./model/index.js";
import { words } from "./words/index.js";
import { attempt, type Workbench } from "./workbench.js";

interface Press {
  /** The other button. */
  readonly erase?: boolean;
  readonly shift?: boolean;
  readonly alt?: boolean;
}

/** It outlives a map, so that a block can be carried to another. `shared` once the system's clipboard has it too. */
const clipboard = signal<{ readonly stamp: Stamp; shared: boolean } | undefined>();

/** Turns presses and moves, of a mouse, a finger or the keys alike, into the chosen tool's work. */
export class Hand {
  /** The rectangle between where the press began and where it is now. */
  readonly span = signal<Area | undefined>();
  readonly pasting = signal(false);
  private gesture?: Gesture;
  private start?: Cell;
  private lastPainted?: Cell;

  constructor(private readonly bench: Workbench) {
    bench.tool.subscribe(() => this.cancel());
  }

  get canPaste(): boolean {
    return clipboard.value !== undefined;
  }

  press(cell: Cell, how: Press = {}): void {
    const { bench } = this;
    if (this.pasting.peek()) {
      if (how.erase) this.cancel();
      else this.start = cell;
    } else {
      bench.spot.value = undefined;
      this.gesture = attempt(() => this.begin(cell, how));
      this.start = this.gesture && cell;
    }
    this.move(cell);
  }

  move(cell: Cell | undefined): void {
    const { cursor } = this.bench;
    if (cell?.x !== cursor.peek()?.x || cell?.y !== cursor.peek()?.y) cursor.value = cell;
    if (!cell) return;
    attempt(() => this.gesture?.extend(cell));
    if (this.start) this.span.value = between(this.start, cell);
  }

  release(): void {
    if (this.start) this.drop()?.commit();
  }

  /** Gives up the press or the paste under way, and says whether there was one. */
  cancel(): boolean {
    const gesture = this.drop();
    gesture?.cancel();
    return gesture !== undefined;
  }

  copy(andDelete = false): void {
    const stamp = andDelete ? this.bench.document.cut() : this.bench.document.copy();
    if (!stamp) return;
    const held = { stamp, shared: false };
    clipboard.value = held;
    navigator.clipboard?.writeText(clipToText(stamp)).then(
      () => Object.assign(held, { shared: true }),
      // Refused, it can still be pasted in this tab.
      () => {},
    );
  }

  /** `text` is the system's clipboard, which may come from another tab. */
  paste(text = ""): void {
    const { document, viewport, cursor } = this.bench;
    const held = clipboard.peek();
    const stamp = (held?.shared !== false && clipFromText(text)) || held?.stamp;
    if (!stamp) return;
    this.cancel();
    this.bench.take("select");
    const handle = { x: Math.floor(stamp.width / 2), y: Math.floor(stamp.height / 2) };
    const at = cursor.peek() ?? viewport.middle;
    this.gesture = attempt(() => document.beginPaste({ ...stamp, handle }, at, { wrap: viewport.wraps.peek() }));
    this.pasting.value = this.gesture !== undefined;
  }

  /** Makes a brush of the selection. */
  lift(): void {
    const stamp = this.bench.document.copy();
    if (stamp) this.bench.choose({ kind: "stamp", stamp });
  }

  private drop(): Gesture | undefined {
    const { gesture } = this;
    this.gesture = this.start = this.span.value = undefined;
    this.pasting.value = false;
    return gesture;
  }

  private begin(cell: Cell, how: Press): Gesture | undefined {
    const { bench } = this;
    const { document, passage } = bench;
    const tool = how.alt ? "eyedropper" : bench.tool.peek();
    const linking = passage.peek();
    if (linking?.pointing) return this.aimPassage(linking.cell);
    passage.value = undefined;
    if (tool === "pan") return undefined;
    if (tool === "select" && how.erase) return void document.deselect();
    if (tool === "select" && !how.shift && this.isSelected(cell)) return this.carry(cell);
    if (tool !== "select" && tool !== "eyedropper") return this.paint(cell, how);

    const where = { layers: bench.openLayers.peek(), wrap: bench.viewport.wraps.peek() };
    if (tool === "select" && !how.shift && document.selectThing(cell, where)) return this.carry(cell);
    let [single, last] = [true, cell];
    return {
      extend: (to) => {
        last = to;
        single = to.x === cell.x && to.y === cell.y;
        document.selectBox(cell, to, where);
      },
      cancel: () => document.deselect(),
      commit: () => {
        if (single) this.openPassage(cell);
        if (tool === "select") return;
        const element = document.pick(cell, where)?.element;
        const tile = document.tiles.peek()[element ?? -1];
        const block = bench.kit.stamps.find(({ name }) => name === blockOf(tile?.name));
        // A box with nothing else in it is after the backdrop.
        if (!single && document.copy()?.tiles.length === 0) document.select(cell, last, where);
        if (!single) this.lift();
        else if (block) bench.choose({ kind: "stamp", stamp: block.stamp });
        else if (tile) bench.choose({ kind: "tile", tile, element });
        document.deselect();
      },
    };
  }

  /** Drags the selection. A mere click on a passage opens its card. */
  private carry(cell: Cell): Gesture {
    const gesture = this.bench.document.beginMove(cell);
    let moved = false;
    return {
      cancel: gesture.cancel,
      extend: (to) => {
        moved ||= to.x !== cell.x || to.y !== cell.y;
        gesture.extend(to);
      },
      commit: () => {
        gesture.commit();
        if (!moved) this.openPassage(cell);
      },
    };
  }

  private paint(cell: Cell, { erase = false, shift = false }: Press): Gesture {
    const { bench } = this;
    const name = bench.tool.peek();
    const brush = bench.brush(erase);
    const chosen = bench.choice.peek();
    const type =
      name !== "eraser" && !erase && chosen.kind === "tile" && bench.current(chosen.tile, chosen.element).type;
    const fills = name === "fill" || (name === "eraser" && bench.eraserFills.peek());
    const from = name === "brush" && shift ? this.lastPainted : undefined;
    let tool: Tool = "stroke";
    if (fills) tool = "fill";
    else if (name === "rectangle") tool = bench.hollow.peek() !== shift ? "outline" : "rectangle";
    else if (name === "line" || from) tool = "line";
    else if (type === "player" || type === "passage") tool = "place";

    const hidden = name !== "eraser" && bench.chosenLayers().find((z) => bench.layers.peek()[z] === "hidden");
    if (typeof hidden === "number") app.notify(words().paintingHidden(hidden));
    const size = bench.hasTip ? bench.tip : 1;
    const gesture = bench.document.begin({ tool, brush, size, wrap: bench.viewport.wraps.peek() }, from ?? cell);
    let last = cell;
    return {
      cancel: gesture.cancel,
      extend: (to) => {
        last = to;
        gesture.extend(to);
      },
      commit: () => {
        const revision = bench.document.revision.peek();
        gesture.commit();
        const idle = brush.kind === "terrain" && !brush.erase && bench.document.revision.peek() === revision;
        if (idle && bench.document.bars(brush.terrain, cell, bench.viewport.wraps.peek()))
          app.notify(words().barred[brush.terrain === "pier" ? "pier" : "trail"]);
        this.lastPainted = last;
        if (type === "passage") this.openPassage(last);
      },
    };
  }

  private aimPassage(cell: Cell): Gesture {
    const { bench } = this;
    let target: Cell | undefined;
    return {
      extend: (to) => {
        target = bench.onMap(to);
      },
      cancel: () => {},
      commit: () => {
        if (!target) return;
        attempt(() => bench.document.setTarget(cell, target));
        bench.passage.value = { cell, pointing: false };
      },
    };
  }

  private openPassage(at: Cell): void {
    const cell = this.bench.onMap(at);
    if (cell && this.bench.isPassage(cell)) this.bench.passage.value = { cell, pointing: false };
  }

  isSelected({ x, y }: Cell): boolean {
    const { selection, size } = this.bench.document;
    const area = selection.value;
    if (!area) return false;
    const inside = (offset: number, length: number, side: number): boolean =>
      area.wrap ? modulo(offset, side) < length : offset >= 0 && offset < length;
    return inside(x - area.x, area.width, size.value.width) && inside(y - area.y, area.height, size.value.height);
  }
}
