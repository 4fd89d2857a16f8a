import { batch, signal } from "@preact/signals";
import type { Area, Cell } from "./area.js";
import type { Selection } from "./edits/selection.js";
import { History } from "./history.js";
import type { MapHeader, WorkingMap } from "./working-map.js";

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

/** Runs edits on the working map one at a time, makes an undo step of each, and says what changed. */
export class Gestures {
  readonly history = new History();
  readonly listeners = new Set<(change: Change) => void>();
  /** It is put back when a gesture is cancelled or undone. */
  readonly selected = signal<Selection | undefined>();
  readonly shown;
  private gesture?: Gesture;

  constructor(private readonly working: WorkingMap) {
    const { width, height, meta, elements } = working.map;
    this.shown = { size: signal({ width, height }), meta: signal(meta), elements: signal(elements) };
  }

  command(edit: () => void): void {
    this.start({ x: 0, y: 0 }, () => edit).commit();
  }

  /** `prepare` gives what is done each time that the pointer reaches another cell. */
  start(at: Cell, prepare: () => (to: Cell) => void): Gesture {
    this.gesture?.commit();
    const before = this.selected.peek();
    let applyAt: ((to: Cell) => void) | undefined;
    let last: Cell | undefined;
    const whileOpen = (work: () => void): void => {
      if (this.gesture === gesture) this.publishAfter(work);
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
            applyAt ??= prepare();
            applyAt(last);
          } catch (error) {
            gesture.cancel();
            throw error;
          }
        }),
      commit: () =>
        whileOpen(() => {
          this.gesture = undefined;
          const edit = this.working.commit();
          if (edit) this.history.push({ edit, selections: [before, this.selected.peek()] });
        }),
      cancel: () =>
        whileOpen(() => {
          this.gesture = undefined;
          this.working.cancel();
          this.selected.value = before;
        }),
    };
    this.gesture = gesture;
    gesture.extend(at);
    return gesture;
  }

  stepHistory(way: "undo" | "redo"): void {
    if (this.gesture) {
      this.gesture.cancel();
      return;
    }
    this.publishAfter(() => {
      const step = this.history[way]();
      if (!step) return;
      const { grid } = this.working;
      this.working.replay(step.edit, way);
      const [before, after] = step.selections;
      // A resize makes another grid, and what has been selected since may not be on it.
      if (before !== after || grid !== this.working.grid) this.selected.value = way === "undo" ? before : after;
    });
  }

  /** A change that is no edit: it holds at every step of the history. */
  rewrite(change: (header: MapHeader) => MapHeader): void {
    this.gesture?.cancel();
    this.publishAfter(() => {
      this.history.rewrite(change);
      this.working.header = this.working.before = change(this.working.before);
    });
  }

  bookmark(): () => void {
    this.gesture?.commit();
    const { history } = this;
    const [revision, restoreHistory] = [history.revision.peek(), history.bookmark()];
    return () => {
      if (history.revision.peek() === revision) return;
      this.gesture?.cancel();
      this.stepHistory("undo");
      restoreHistory();
    };
  }

  /** Signals wait for the end of the work, so that nothing sees half an edit. */
  private publishAfter(work: () => void): void {
    batch(() => {
      work();
      const { width, height, meta, elements } = this.working.map;
      const size = this.shown.size.peek();
      const resized = size.width !== width || size.height !== height;
      const changed = resized || meta !== this.shown.meta.peek() || elements !== this.shown.elements.peek();
      if (resized) this.shown.size.value = { width, height };
      this.shown.meta.value = meta;
      this.shown.elements.value = elements;
      const areas = this.working.grid.takeStale();
      if (!changed && areas.length === 0) return;
      const change = { areas: resized ? [{ x: 0, y: 0, width, height }] : areas, resized };
      for (const listener of this.listeners) listener(change);
    });
  }
}
