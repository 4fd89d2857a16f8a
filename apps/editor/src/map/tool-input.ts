import { computed, signal } from "@preact/signals";
import { app } from "../app.js";
import type { MapEditor } from "./map-editor.js";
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
  type Turn,
} from "./model/index.js";
import { attempt } from "./refusals.js";
import { turnHeld, turnStamp } from "./turns.js";
import { words } from "./words/index.js";

interface Press {
  /** The right button, which erases. */
  readonly erase?: boolean;
  readonly shift?: boolean;
  readonly alt?: boolean;
}

/** It outlives a map, so that a block can be carried to another. `shared` once the system's clipboard has it too. */
const clipboard = signal<{ readonly stamp: Stamp; shared: boolean } | undefined>();

/** Turns presses and moves, of a mouse, a finger or the keys alike, into the chosen tool's work. */
export class ToolInput {
  /** The rectangle between where the press began and where it is now. */
  readonly span = signal<Area | undefined>();
  /** What is about to be pasted. */
  private readonly floating = signal<Stamp | undefined>();
  readonly pasting = computed(() => this.floating.value !== undefined);
  private gesture?: Gesture;
  private start?: Cell;
  private lastPainted?: Cell;

  constructor(private readonly editor: MapEditor) {
    editor.tools.active.subscribe(() => this.cancel());
  }

  get canPaste(): boolean {
    return clipboard.value !== undefined;
  }

  press(cell: Cell, how: Press = {}): void {
    const { editor } = this;
    if (this.pasting.peek()) {
      if (how.erase) this.cancel();
      else this.start = cell;
    } else {
      editor.navigation.marked.value = undefined;
      this.gesture = attempt(() => this.begin(cell, how));
      this.start = this.gesture && cell;
    }
    this.move(cell);
  }

  move(cell: Cell | undefined): void {
    const { cursor } = this.editor.navigation;
    if (cell?.x !== cursor.peek()?.x || cell?.y !== cursor.peek()?.y) cursor.value = cell;
    if (!cell) return;
    attempt(() => this.gesture?.extend(cell));
    if (this.start) this.span.value = between(this.start, cell);
  }

  release(): void {
    if (this.start) this.takeGesture()?.commit();
  }

  /** Gives up the press or the paste under way, and says whether there was one. */
  cancel(): boolean {
    const gesture = this.takeGesture();
    gesture?.cancel();
    return gesture !== undefined;
  }

  copy(andDelete = false): void {
    const stamp = andDelete ? this.editor.document.cut() : this.editor.document.copy();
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
    const held = clipboard.peek();
    const stamp = (held?.shared !== false && clipFromText(text)) || held?.stamp;
    if (stamp) this.float(stamp);
  }

  /** Flips or rotates what is about to be pasted, or else the selection, or else what the brush holds. */
  turn(turn: Turn): void {
    const floating = this.floating.peek();
    if (this.start) return;
    if (!floating) turnHeld(this.editor, turn);
    else {
      // First, so that no counterpart is looked for among the tiles that the paste itself has brought.
      this.cancel();
      this.float(turnStamp(this.editor, floating, turn));
    }
  }

  /** Asks for a name for the selection, or else for the stamp in the brush. */
  saveStamp(): void {
    const { document, tools, dialog } = this.editor;
    const choice = tools.choice.peek();
    const stamp = this.floating.peek() ?? document.copy() ?? (choice.kind === "stamp" ? choice.stamp : undefined);
    this.cancel();
    if (stamp?.tiles[0]) dialog.value = { kind: "stamp", stamp };
    else app.notify(words().stamps.nothing);
  }

  /** Makes a brush of the selection. */
  selectionToBrush(): void {
    const stamp = this.editor.document.copy();
    if (stamp) this.editor.tools.choose({ kind: "stamp", stamp });
  }

  private float(stamp: Stamp): void {
    const { document, viewport, navigation } = this.editor;
    this.cancel();
    this.editor.tools.activate("select");
    const handle = { x: Math.floor(stamp.width / 2), y: Math.floor(stamp.height / 2) };
    const at = navigation.cursor.peek() ?? viewport.middle;
    this.gesture = attempt(() => document.beginPaste({ ...stamp, handle }, at, { wrap: viewport.wraps.peek() }));
    this.floating.value = this.gesture && stamp;
  }

  private takeGesture(): Gesture | undefined {
    const { gesture } = this;
    this.gesture = this.start = this.span.value = undefined;
    this.floating.value = undefined;
    return gesture;
  }

  private begin(cell: Cell, how: Press): Gesture | undefined {
    const { editor } = this;
    const { document } = editor;
    const { passage } = editor.navigation;
    const tool = how.alt ? "eyedropper" : editor.tools.active.peek();
    const linking = passage.peek();
    if (linking?.pointing) return this.pickPassageTarget(linking.cell);
    passage.value = undefined;
    if (tool === "pan") return undefined;
    if (tool === "select" && how.erase) return void document.deselect();
    if (tool === "select" && !how.shift && this.isSelected(cell)) return this.dragSelection(cell);
    if (tool !== "select" && tool !== "eyedropper") return this.paint(cell, how);

    const where = { layers: editor.layers.editable.peek(), wrap: editor.viewport.wraps.peek() };
    if (tool === "select" && !how.shift && document.selectObject(cell, where)) return this.dragSelection(cell);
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
        const block = editor.kit.stamps.find(({ name }) => name === blockOf(tile?.name));
        // If the box holds nothing else, pick up the backdrop.
        if (!single && document.copy()?.tiles.length === 0) document.select(cell, last, where);
        if (!single) this.selectionToBrush();
        else if (block) editor.tools.choose({ kind: "stamp", stamp: block.stamp });
        else if (tile) editor.tools.choose({ kind: "tile", tile, element });
        document.deselect();
      },
    };
  }

  /** Drags the selection. A mere click on a passage opens its card. */
  private dragSelection(cell: Cell): Gesture {
    const gesture = this.editor.document.beginMove(cell);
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
    const { editor } = this;
    const name = editor.tools.active.peek();
    const brush = editor.tools.brush(erase);
    const chosen = editor.tools.choice.peek();
    const type =
      name !== "eraser" && !erase && chosen.kind === "tile" && editor.tiles.current(chosen.tile, chosen.element).type;
    const fills = name === "fill" || (name === "eraser" && editor.tools.eraserFills.peek());
    const from = name === "brush" && shift ? this.lastPainted : undefined;
    let tool: Tool = "stroke";
    if (fills) tool = "fill";
    else if (name === "rectangle") tool = editor.tools.hollow.peek() !== shift ? "outline" : "rectangle";
    else if (name === "line" || from) tool = "line";
    else if (type === "player" || type === "passage") tool = "place";

    const hidden =
      name !== "eraser" && editor.tools.chosenLayers().find((z) => editor.layers.modes.peek()[z] === "hidden");
    if (typeof hidden === "number") app.notify(words().paintingHidden(hidden));
    const size = editor.tools.hasTip ? editor.tools.tip : 1;
    const gesture = editor.document.begin({ tool, brush, size, wrap: editor.viewport.wraps.peek() }, from ?? cell);
    let last = cell;
    return {
      cancel: gesture.cancel,
      extend: (to) => {
        last = to;
        gesture.extend(to);
      },
      commit: () => {
        const revision = editor.document.revision.peek();
        gesture.commit();
        const idle = brush.kind === "terrain" && !brush.erase && editor.document.revision.peek() === revision;
        if (idle && editor.document.blocksTerrain(brush.terrain, cell, editor.viewport.wraps.peek()))
          app.notify(words().barred[brush.terrain === "pier" ? "pier" : "trail"]);
        this.lastPainted = last;
        if (type === "passage") this.openPassage(last);
      },
    };
  }

  private pickPassageTarget(cell: Cell): Gesture {
    const { editor } = this;
    let target: Cell | undefined;
    return {
      extend: (to) => {
        target = editor.navigation.onMap(to);
      },
      cancel: () => {},
      commit: () => {
        if (!target) return;
        attempt(() => editor.document.setTarget(cell, target));
        editor.navigation.passage.value = { cell, pointing: false };
      },
    };
  }

  private openPassage(at: Cell): void {
    const cell = this.editor.navigation.onMap(at);
    if (cell && this.editor.navigation.isPassage(cell))
      this.editor.navigation.passage.value = { cell, pointing: false };
  }

  isSelected({ x, y }: Cell): boolean {
    const { selection, size } = this.editor.document;
    const area = selection.value;
    if (!area) return false;
    const inside = (offset: number, length: number, side: number): boolean =>
      area.wrap ? modulo(offset, side) < length : offset >= 0 && offset < length;
    return inside(x - area.x, area.width, size.value.width) && inside(y - area.y, area.height, size.value.height);
  }
}
