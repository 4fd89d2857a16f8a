import type { GameEvent } from "@gridcade/game-tower-defense/rules";
import { type Sort, subjectOf } from "./roster.js";

/** The lives that each sort of monster has taken since the game was opened. */
export class Leaks {
  private readonly taken = new Map<string, Sort & { lives: number }>();

  note(event: GameEvent): void {
    if (event.type !== "leaked") return;
    const sort = { kind: event.monster, rank: event.rank };
    const lives = (this.taken.get(subjectOf(sort))?.lives ?? 0) + event.lives;
    this.taken.set(subjectOf(sort), { ...sort, lives });
  }

  get worst(): Sort | undefined {
    return [...this.taken.values()].sort((a, b) => b.lives - a.lives)[0];
  }
}
