import { computed, signal } from "@preact/signals";
import type { Selection } from "./edits/selection.js";
import type { Edit, MapHeader } from "./working-map.js";

export interface Step {
  readonly edit: Edit;
  readonly selections: readonly [before: Selection | undefined, after: Selection | undefined];
}

/** The oldest steps are forgotten past this many packed bytes. */
const MOST_BYTES = 128 * 1024 * 1024;

function bytesOf({ edit: { parts, before, after } }: Step): number {
  const lists = after.elements === before.elements ? 0 : 16 * after.elements.length;
  return parts.reduce(
    (sum, part) => sum + ("packed" in part ? part.packed.length + part.squares.byteLength : 0),
    lists,
  );
}

export class History {
  private steps: (Step & { readonly revision: number })[] = [];
  private made = 0;
  /** The revision before the oldest step that is kept. */
  private floor = 0;
  private bytes = 0;
  private readonly place = signal({ done: 0 });

  readonly revision = computed(() => this.steps[this.place.value.done - 1]?.revision ?? this.floor);
  readonly canUndo = computed(() => this.place.value.done > 0);
  readonly canRedo = computed(() => this.place.value.done < this.steps.length);

  push(step: Step): void {
    for (const undone of this.steps.splice(this.place.peek().done)) this.bytes -= bytesOf(undone);
    this.steps.push({ ...step, revision: ++this.made });
    this.bytes += bytesOf(step);
    while (this.bytes > MOST_BYTES && this.steps.length > 1) {
      const oldest = this.steps.shift() as (typeof this.steps)[number];
      this.bytes -= bytesOf(oldest);
      this.floor = oldest.revision;
    }
    this.place.value = { done: this.steps.length };
  }

  /** Gives the function that puts the history back as it is now. */
  bookmark(): () => void {
    const { floor, bytes } = this;
    const [steps, { done }] = [[...this.steps], this.place.peek()];
    return () => {
      [this.steps, this.floor, this.bytes] = [[...steps], floor, bytes];
      this.place.value = { done };
    };
  }

  /** Changes the past as well, so that no undo brings back what was there. */
  rewrite(change: (header: MapHeader) => MapHeader): void {
    this.steps = this.steps.map(({ edit, ...step }) => ({
      ...step,
      edit: { ...edit, before: change(edit.before), after: change(edit.after) },
    }));
  }

  undo(): Step | undefined {
    const { done } = this.place.peek();
    if (done > 0) this.place.value = { done: done - 1 };
    return this.steps[done - 1];
  }

  redo(): Step | undefined {
    const { done } = this.place.peek();
    if (done < this.steps.length) this.place.value = { done: done + 1 };
    return this.steps[done];
  }
}
