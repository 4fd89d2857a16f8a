import type { ChangeSet, EditorSelection, Text } from "@codemirror/state";
import { computed, signal } from "@preact/signals";
import type { LineEndings } from "./line-endings.js";

/** The file at one place in its history. Its text shares all that did not change with the others. */
export interface Version {
  readonly doc: Text;
  readonly endings: LineEndings;
  /** Why the text may not be what the file says. Converting it to UTF-8 ends the doubt. */
  readonly doubt?: "guessed" | "damaged";
}

export interface Step {
  readonly before: Version;
  readonly after: Version;
  readonly changes: ChangeSet;
  readonly selectionBefore: EditorSelection;
  readonly selectionAfter: EditorSelection;
}

const MOST_STEPS = 1000;

/** The one history of the text, the board, the forms and the timeline. */
export class History {
  private readonly steps = signal<{ past: readonly Step[]; future: readonly Step[] }>({ past: [], future: [] });
  readonly canUndo = computed(() => this.steps.value.past.length > 0);
  readonly canRedo = computed(() => this.steps.value.future.length > 0);

  /** With `joined`, it is undone together with the step before. */
  add(step: Step, joined: boolean): void {
    const { past } = this.steps.peek();
    const last = joined ? past.at(-1) : undefined;
    const whole = last && {
      ...last,
      after: step.after,
      changes: last.changes.compose(step.changes),
      selectionAfter: step.selectionAfter,
    };
    this.steps.value = { past: whole ? past.with(-1, whole) : [...past.slice(1 - MOST_STEPS), step], future: [] };
  }

  back(): Step | undefined {
    const { past, future } = this.steps.peek();
    const step = past.at(-1);
    if (step) this.steps.value = { past: past.slice(0, -1), future: [...future, step] };
    return step;
  }

  forward(): Step | undefined {
    const { past, future } = this.steps.peek();
    const step = future.at(-1);
    if (step) this.steps.value = { past: [...past, step], future: future.slice(0, -1) };
    return step;
  }

  /** Gives the function that puts the history back as it is now. */
  bookmark(): () => void {
    const steps = this.steps.peek();
    return () => {
      this.steps.value = steps;
    };
  }
}
