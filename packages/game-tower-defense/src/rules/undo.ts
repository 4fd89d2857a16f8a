import { copyTower } from "./copy-state.js";
import type { Emit, Refusal } from "./events.js";
import type { Deed, State, Tower } from "./state.js";
import { towerAt } from "./terrain.js";
import { refundOf } from "./tower-figures.js";

const REMEMBERED = 20;

export function remember({ history }: State, deed: Deed): void {
  if (history && history.push(deed) > REMEMBERED) history.shift();
}

export interface Undoing {
  readonly deed: Deed;
  /** What comes back; below 0 for a sale. */
  readonly gold: number;
  /** The tower has fired since. It then gives back only what a sale would, or towers could be borrowed for nothing. */
  readonly used: boolean;
}

/** What an undo would do now. */
export function nextUndo(state: State): Undoing | undefined {
  const deed = state.history?.at(-1);
  if (!deed) return undefined;
  const bought = deed.type === "build" || deed.type === "upgrade";
  const used = bought && (towerAt(state, deed.x, deed.y) as Tower).firedAt > deed.time;
  return { deed, used, gold: used ? refundOf(state.world.numbers, { spent: deed.cost }) : deed.cost };
}

export function refusalOfUndo(state: State): Refusal | undefined {
  const undoing = nextUndo(state);
  if (!undoing) return "nothing-to-undo";
  return state.gold + undoing.gold < 0 ? "no-gold" : undefined;
}

export function undo(state: State, emit: Emit): void {
  const { deed, gold, used } = nextUndo(state) as Undoing;
  const { x, y } = deed;
  const tower = towerAt(state, x, y) as Tower;
  // The sale or the felling that made way for a tower that has fought is final too.
  state.history?.splice(used ? 0 : -1);
  state.gold += gold;
  switch (deed.type) {
    case "build":
      state.towers = state.towers.filter((other) => other !== tower);
      break;
    case "upgrade":
      tower.levels[deed.track]--;
      tower.spent -= deed.cost;
      break;
    case "sell":
      state.towers = [...state.towers, copyTower(deed.tower)].sort((a, b) => a.id - b.id);
      break;
    case "clear-tree":
      state.felled.pop();
  }
  emit({ type: "undone", gold, x, y });
}
