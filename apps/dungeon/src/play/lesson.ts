import { type SeatView, SHEPHERD } from "@gridcade/game-dungeon/rules";
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { changeProgress } from "../progress.js";
import type { Deed, Deeds, Step } from "./lesson-steps.js";

/** Says one thing at a time, by what has been done so far. */
export class Lesson {
  private readonly deeds = signal<Deeds>(new Map());
  /** Until it is skipped, or has said all. */
  readonly isOn: Signal<boolean>;
  readonly step = computed(() => (this.isOn.value ? this.teach(this.view.value, this.deeds.value) : undefined));

  constructor(
    private readonly view: ReadonlySignal<SeatView>,
    isOn: boolean,
    private readonly teach: (view: SeatView, done: Deeds) => Step | undefined,
  ) {
    this.isOn = signal(isOn);
  }

  get holdsRival(): boolean {
    return this.step.peek()?.holdsRival ?? false;
  }

  has(deed: Deed): boolean {
    return this.deeds.value.has(deed);
  }

  note(deed: Deed): void {
    if (!this.deeds.peek().has(deed)) this.deeds.value = new Map(this.deeds.peek()).set(deed, this.view.peek().tick);
  }

  end(): void {
    if (!this.isOn.peek()) return;
    this.isOn.value = false;
    changeProgress(this.view.peek().seat === SHEPHERD ? { taught: true } : { trapperTaught: true });
  }
}
