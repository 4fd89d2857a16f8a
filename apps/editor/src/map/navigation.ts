import { batch, signal } from "@preact/signals";
import { app } from "../app.js";
import type { Viewport } from "./board/viewport.js";
import { modulo } from "./model/area.js";
import type { Cell, MapDocument } from "./model/index.js";
import { words } from "./words/index.js";

export const JUMP_TARGETS = ["player", "duck", "egg", "incubator"] as const;

/** Where the user is on the map: the cursor, the marked cell and the chosen passage. */
export class Navigation {
  /** The cell under the pointer, or the keyboard's. In the wrap-around view it may be past an edge. */
  readonly cursor = signal<Cell | undefined>();
  /** The cell that was last jumped to. */
  readonly marked = signal<Cell | undefined>();
  /** The passage whose target is being set, and whether the next click is that target. */
  readonly passage = signal<{ readonly cell: Cell; readonly pointing: boolean } | undefined>();

  constructor(
    private readonly document: MapDocument,
    private readonly viewport: Viewport,
  ) {}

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
      this.marked.value = this.cursor.value = cell;
      this.passage.value = this.isPassage(cell) ? { cell, pointing: false } : undefined;
    });
  }

  /** Each call goes on to the next of them. */
  jumpTo(type: (typeof JUMP_TARGETS)[number]): void {
    const cells = this.document.find(type);
    const last = this.marked.peek();
    const next = cells[(cells.findIndex(({ x, y }) => x === last?.x && y === last.y) + 1) % cells.length];
    if (next) this.goTo(next);
    else app.notify(words().noneOf[type]);
  }
}
