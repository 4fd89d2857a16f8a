import type { Cell } from "@gridcade/grid-collision";
import type {
  Card,
  Cause,
  CreatureKind,
  Intent,
  Luck,
  MonsterKind,
  Outcome,
  Quirk,
  Relic,
  Seat,
  ThingKind,
} from "./kinds.js";

/** On its way from one cell to (x, y): `stepped` ticks of `stride` are done. It stands still when they are equal. */
export interface Walker extends Cell {
  readonly fromX: number;
  readonly fromY: number;
  readonly stepped: number;
  readonly stride: number;
  /** 1 is right, -1 is left. */
  readonly facing: 1 | -1;
}

export interface SeenCreature extends Walker {
  /** From 1, in the order in which they joined. */
  readonly id: number;
  readonly name: string;
  readonly kind: CreatureKind;
  readonly quirk: Quirk;
  readonly health: number;
  readonly maxHealth: number;
  /** From 0, starving, to 100. */
  readonly belly: number;
  /** What it adds to the harm that its blows do. */
  readonly blade: number;
  readonly intent: Intent;
  /** It is busy with the thing or the monster on this cell. */
  readonly working?: Cell;
  /** Ticks until its work on a thing is done. */
  readonly workLeft?: number;
  /** Where its order leads. The trapper is not told. */
  readonly goal?: Cell;
  /** Its order is to explore. The trapper is not told. */
  readonly exploring?: true;
  /** It has gone down the stairs, and waits for the others out of sight. */
  readonly below: boolean;
}

export interface SeenMonster extends Walker {
  readonly id: number;
  readonly kind: MonsterKind;
  readonly health: number;
  readonly maxHealth: number;
  readonly asleep: boolean;
  /** The hearts that its blow takes, on a bad die. */
  readonly harm: number;
  /** Ticks until its next clash, counted while a creature is at its side. */
  readonly windUp: number;
}

export interface SeenThing extends Cell {
  readonly kind: ThingKind;
  /** Bites left in a mushroom; else 1. At 0 it is spent, and is mere floor: an open door, chest or cage, a dark shrine, a gaping pit. */
  readonly uses: number;
  /** A trap that the shepherd has not spotted. Only the trapper is told of one. */
  readonly hidden?: true;
  /** Who waits in a cage. */
  readonly captive?: CreatureKind;
}

/** A die as it was taken. */
export interface Roll {
  readonly value: number;
  /** What the creature added to it. */
  readonly knack: number;
  readonly luck: Luck;
}

/** All the hearts that one cause took on one floor. One who is left behind loses all that it has. */
export interface Wound {
  readonly floor: number;
  readonly cause: Cause;
  readonly hearts: number;
}

/** What the shepherd must choose. Until then only `tick` moves, and every other command is ignored. */
export type Choice = {
  /** The whole seconds after which the first on offer is taken. None if the match waits for ever. */
  readonly seconds?: number;
} & (
  | /** One of `FLOCK_NAMES`, by the `muster` command. Meanwhile `creatures` are the motley flock. */
  { readonly of: "flock" }
  /** By the `take` command, on arrival at a floor. */
  | { readonly of: "relic"; readonly offers: readonly { readonly relic: Relic; readonly charges: number }[] }
);

export interface Fallen {
  readonly id: number;
  readonly name: string;
  readonly kind: CreatureKind;
  /** `left-behind` for one who missed the last call at the stairs. */
  readonly cause: Cause;
  readonly tick: number;
  /** In a chronicle: where it fell. */
  readonly floor?: number;
  /** In a chronicle: the die that killed it. Hunger and the last call take none. */
  readonly die?: Roll;
}

/** All that one seat may know at one tick, as JSON data. It is what is drawn, what is sent, and what a bot reads. */
export interface SeatView {
  readonly seat: Seat;
  readonly tick: number;
  readonly outcome: Outcome;
  /** From 1. */
  readonly floor: number;
  readonly floors: number;
  /** On a first floor that teaches, nobody goes hungry, acts on a whim or is trapped. */
  readonly lesson: boolean;
  readonly width: number;
  readonly height: number;
  /** A character a cell, row by row: `#` a wall, `.` floor, and a space where this seat has seen nothing. */
  readonly cells: string;
  /** The cells that the creatures see now, 32 to a number: read it with `isLit`. */
  readonly lit: readonly number[];
  /** The next five dice, first to go first. */
  readonly dice: readonly number[];
  /** How many dice have been taken so far. */
  readonly diceTaken: number;
  /** The living. */
  readonly creatures: readonly SeenCreature[];
  /** The dead, first to fall first. */
  readonly fallen: readonly Fallen[];
  readonly monsters: readonly SeenMonster[];
  readonly things: readonly SeenThing[];
  /** Boulders that are rolling. */
  readonly boulders: readonly Walker[];
  /** The indices of the cells that are full of gas. */
  readonly gas: readonly number[];
  /** Once one creature has gone down, the whole seconds that the others have to follow. */
  readonly lastCall?: number;
  /** Both seats are told. */
  readonly choice?: Choice;
  /** If the match has relics: the charges left of each, and the die in the bank. Both seats are told. */
  readonly relics?: { readonly charges: Readonly<Record<Relic, number>>; readonly banked?: number };
  /** The match has the `explore` command. */
  readonly explore?: true;
  /** A cage takes no die while the flock is full. */
  readonly keepsCages?: true;
  /** If the match keeps a chronicle. `postMortem` sums it up. */
  readonly wounds?: readonly Wound[];
  /** The trapper's alone, if it may knock on this floor. */
  readonly knock?: {
    /** Ticks until it may, of the `cooldown` in all. At 0 it may now. */
    readonly readyIn: number;
    readonly cooldown: number;
    /** In cells. */
    readonly wakes: number;
    readonly draws: number;
  };
  /** The trapper's alone. */
  readonly hand?: readonly Card[];
  /** The trapper's alone: ticks until the next card, which is lost if the hand is full. */
  readonly nextCard?: number;
  /** The trapper's alone: no card goes within this many cells of a creature. */
  readonly clearance?: number;
  /** The trapper's alone: for each card, the indices of the cells whose shape suits it. `legalCells` says where it may go now. */
  readonly sites?: Readonly<Record<Card, readonly number[]>>;
}

export function isLit({ lit }: Pick<SeatView, "lit">, cell: number): boolean {
  return (((lit[cell >> 5] ?? 0) >>> (cell & 31)) & 1) === 1;
}

/** The cells of floor that border the dark. */
export function frontierOf({ cells, width }: Pick<SeatView, "cells" | "width">): Cell[] {
  const sides = [1, -1, width, -width];
  const edges: Cell[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== "." || !sides.some((side) => cells[cell + side] === " ")) continue;
    edges.push({ x: cell % width, y: Math.floor(cell / width) });
  }
  return edges;
}
