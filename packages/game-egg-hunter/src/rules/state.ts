import type { Random } from "@gridcade/random";
import type { CellSet } from "./cell-set.js";
import type { VehicleType } from "./movement.js";
import type { World } from "./world.js";

/** No direction, cell or vehicle. */
export const NONE = -1;

/** Cells are indices in their map, and `element` is a picture in its sheet, or -1 if the sheet has none. */
export interface Duck {
  readonly id: number;
  readonly element: number;
  cell: number;
  direction: number;
  /** Whether its last step took it anywhere; if so it came from the cell behind it. */
  moved: boolean;
  facesLeft: boolean;
  /** Ticks until its next step, and until its end. */
  wait: number;
  life: number;
}

export interface Vehicle {
  readonly type: VehicleType;
  readonly element: number;
  cell: number;
  facesLeft: boolean;
}

export interface Incubator {
  readonly cell: number;
  eggs: number;
  /** Ticks that the next egg has been kept warm. */
  warmed: number;
}

/** What changes on one map. Its time starts when the player first comes. */
export interface Land {
  visited: boolean;
  /** Each egg's element, by its cell. */
  readonly eggs: Map<number, number>;
  ducks: Duck[];
  readonly vehicles: Vehicle[];
  readonly incubators: Incubator[];
  /** Scratch: where a duck, a vehicle or the player stands. It is not saved, and each branch builds its own. */
  readonly standing: CellSet;
}

export interface Player {
  land: number;
  cell: number;
  eggs: number;
  /** The step under way: its direction, its length in ticks, and the ticks left. */
  direction: number;
  stepTicks: number;
  stepLeft: number;
  facesLeft: boolean;
  /** An index in the land's vehicles, or -1 on foot. */
  vehicle: number;
  airborne: boolean;
  /** Where a train is rolling. */
  heading: number;
  /** The direction pressed last; and the same until it has been tried once, so that no tap is lost. */
  wish: number;
  queued: number;
  /** The cell that was last walked into, which is not tried again while the key stays down. */
  bumped: number;
  /** Where a tap asked to go, the directions that lead there (the next one last), and how often it may be planned again. */
  goal: number;
  route: number[];
  plansLeft: number;
}

export interface State {
  readonly world: World;
  readonly random: Random;
  time: number;
  outcome: "playing" | "won" | "lost";
  collected: number;
  hatched: number;
  nextId: number;
  question: { readonly kind: "take-off" | "deposit"; readonly cell: number } | null;
  readonly player: Player;
  readonly lands: readonly Land[];
}
