import type { Tile } from "@gridcade/tdl-parser";
import type { WaveState } from "@gridcade/wave-scheduler";
import type { MonsterKind, Spell, TowerKind, Track } from "./numbers.js";
import type { Rank } from "./waves.js";
import type { World } from "./world.js";

export const TARGETINGS = ["first", "last", "strongest", "nearest"] as const;
export type Targeting = (typeof TARGETINGS)[number];

/** Positions are in tiles, and a tile's centre has whole coordinates. */
interface Moving {
  readonly id: number;
  x: number;
  y: number;
  previousX: number;
  previousY: number;
}

export interface Monster extends Moving {
  readonly kind: MonsterKind;
  health: number;
  /** Tiles walked, and the leg of the road on which that ends. */
  distance: number;
  leg: number;
  slowPercent: number;
  slowTicks: number;
  poisonPerSecond: number;
  poisonTicks: number;
  /** The tick of the last hit. */
  hitAt: number;
  readonly rank: Rank;
  /** Multiplies its kind's health. */
  readonly toughness: number;
  /** The boss's ticks toward its next stomp. */
  windup: number;
  /** A tower's id, if damage is counted. */
  poisonedBy: number;
}

export interface Tower {
  readonly id: number;
  readonly kind: TowerKind;
  readonly x: number;
  readonly y: number;
  /** From 0. */
  readonly levels: Record<Track, number>;
  targeting: Targeting;
  spent: number;
  /** Grows by the tower's rate each tick; a shot takes a second's worth of ticks. */
  charge: number;
  firedAt: number;
  facesLeft: boolean;
}

export interface Shot extends Moving {
  readonly kind: TowerKind;
  readonly damage: number;
  readonly special: number;
  readonly fromX: number;
  readonly fromY: number;
  /** It follows this monster; 0 once an arrow has gone through it. */
  target: number;
  /** Where the target was last seen, or where a piercing arrow will drop. */
  toX: number;
  toY: number;
  /** The monsters that an arrow has gone through. */
  readonly pierced: number[];
  /** The id of the tower that fired it, if damage is counted. */
  readonly tower: number | undefined;
}

export interface Magic {
  /** The time from which each spell can be cast. */
  readonly readyAt: Record<Spell, number>;
  meteor: (Tile & { readonly landsAt: number }) | undefined;
}

export type Source = TowerKind | "meteor";

/** The health that monsters have lost. */
export interface Tally {
  readonly sources: Record<Source, number>;
  /** By id. */
  readonly towers: Record<number, number>;
}

/** An order that can be undone. A sale's cost is below 0. */
export type Deed = Tile & { readonly time: number; readonly cost: number } & (
    | { readonly type: "build" | "clear-tree" }
    | { readonly type: "upgrade"; readonly track: Track }
    | { readonly type: "sell"; readonly tower: Tower }
  );

export interface State {
  readonly world: World;
  /** Ticks of play; it stands still on those that only carry orders given during a pause. */
  time: number;
  outcome: "playing" | "won" | "lost";
  lives: number;
  gold: number;
  kills: number;
  nextId: number;
  readonly waves: WaveState;
  /** Each in order of id. */
  monsters: Monster[];
  towers: Tower[];
  shots: Shot[];
  /** The keys of the tiles whose tree was cleared. */
  readonly felled: number[];
  /** Each is there only with its option: `spells`, `tally` and `undo`. */
  readonly magic: Magic | undefined;
  readonly tally: Tally | undefined;
  readonly history: Deed[] | undefined;
}
