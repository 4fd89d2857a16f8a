import { distance, indexOf, isLit, luckOf, NUMBERS, type SeatView, type SeenCreature } from "../rules/index.js";
import { toTicks } from "../rules/numbers.js";
import { isPassage } from "./survey.js";

const { reach, seconds } = NUMBERS.spotting;
/** With no tinker by, a cell is given up on this many times more slowly than a tinker would search it. */
const PATIENCE = 2;

/** Counts how long tinkers have had to spot a trap on each cell, and so knows who is about to step into the unsearched. */
export class Caution {
  private floor = 0;
  private tick = 0;
  private searched = new Uint8Array();
  /** The tick at which a creature was last so near each cell that no card could go there. */
  private guardedAt = new Int32Array();

  watch(view: SeatView): void {
    const { width, height, tick, cells } = view;
    if (view.floor !== this.floor || this.searched.length !== cells.length)
      [this.floor, this.searched, this.guardedAt] = [
        view.floor,
        new Uint8Array(cells.length),
        new Int32Array(cells.length),
      ];
    // Over a network, a bot may not be shown every tick.
    const elapsed = tick - this.tick;
    this.tick = tick;
    const flock = view.creatures.filter(({ below }) => !below);
    const tinkers = flock.filter(({ kind, intent }) => kind === "tinker" && intent !== "sleep");
    // Tinkers come first, as the first to reach a cell counts for it.
    for (const creature of new Set([...tinkers, ...flock])) {
      const pace = tinkers.includes(creature) ? PATIENCE : 1;
      for (let y = Math.max(0, creature.y - reach); y <= Math.min(height - 1, creature.y + reach); y++) {
        for (let x = Math.max(0, creature.x - reach); x <= Math.min(width - 1, creature.x + reach); x++) {
          const cell = y * width + x;
          const since = tick - (this.guardedAt[cell] as number);
          if (since === 0) continue;
          this.guardedAt[cell] = tick;
          const before = since === elapsed ? (this.searched[cell] as number) : 0;
          const counts = isLit(view, cell) && (pace > 1 || distance(creature, { x, y }) <= 1);
          this.searched[cell] = Math.min(255, before + (counts ? pace * Math.max(0, elapsed) : 0));
        }
      }
    }
  }

  /** Those beside an unsearched passage, where the worst traps go, while the next die would not make one miss. */
  whoShouldWait(view: SeatView): SeenCreature[] {
    const { width, cells, dice, creatures } = view;
    if (luckOf(dice[0] ?? 0) === "great" || !creatures.some(({ kind }) => kind === "tinker")) return [];
    const sides = [1, -1, width, -width];
    const isRisky = (cell: number): boolean =>
      cells[cell] === "." &&
      (this.searched[cell] as number) < PATIENCE * toTicks(seconds) &&
      isLit(view, cell) &&
      isPassage(view, cell);
    return creatures.filter(
      (creature) =>
        !creature.below && !creature.working && sides.some((side) => isRisky(indexOf(view, creature) + side)),
    );
  }
}
