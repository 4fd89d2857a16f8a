import type { GameEvent, SeatView } from "@gridcade/game-dungeon/rules";
import { signal } from "@preact/signals";

const KEPT = 6;

/** A die, and what came of it on the same tick. */
export interface Act {
  /** Counts the acts, so that each keeps its element in the page. */
  readonly number: number;
  readonly die: Extract<GameEvent, { type: "die" }>;
  readonly sequel: readonly GameEvent[];
}

/** What the last few dice of this floor were spent on. */
export class DiceLog {
  /** The latest last. */
  readonly acts = signal<readonly Act[]>([]);
  private told = 0;
  private isOpen = false;
  private diceTaken = 0;

  tell(event: GameEvent): void {
    const acts = this.acts.peek();
    const last = acts.at(-1);
    if (event.type === "die") {
      this.acts.value = [...acts, { number: ++this.told, die: event, sequel: [] }].slice(-KEPT);
      this.isOpen = true;
      this.diceTaken++;
    } else if (event.type === "floor") this.acts.value = [];
    else if (last && this.isOpen) this.acts.value = acts.with(-1, { ...last, sequel: [...last.sequel, event] });
  }

  /** Ends a tick. If dice went by untold, as in a jump through a replay, what was kept is no longer the latest. */
  show({ diceTaken }: SeatView): void {
    if (diceTaken !== this.diceTaken) this.acts.value = [];
    [this.isOpen, this.diceTaken] = [false, diceTaken];
  }
}
