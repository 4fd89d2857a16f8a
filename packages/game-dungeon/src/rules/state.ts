import type { Cell } from "@gridcade/grid-collision";
import type { Random } from "@gridcade/random";
import type { RampState } from "@gridcade/wave-scheduler";
import type { Ground } from "./ground.js";
import type { Card, CreatureKind, Intent, MonsterKind, Outcome, Quirk, Relic, ThingKind } from "./kinds.js";
import type { Fallen, Roll, Wound } from "./seat-view.js";
import type { Setup } from "./setup.js";
import type { Body } from "./walking.js";

/** What a creature is about, on an order or on a whim. */
export interface Task {
  readonly aim: "go" | "use" | "escort" | "fight";
  readonly intent: Intent;
  x: number;
  y: number;
  readonly monster?: number;
  /** Its goal moves on as the dark is lit. */
  readonly exploring?: true;
  /** The tick at which it slips the creature's mind. */
  until: number;
  /** The indices of the cells still to walk, last first. */
  path?: number[];
}

export interface Creature extends Body {
  readonly id: number;
  readonly name: string;
  readonly kind: CreatureKind;
  readonly quirk: Quirk;
  health: number;
  maxHealth: number;
  /** Ticks until it starves; below 0, ticks since. */
  belly: number;
  blade: number;
  below: boolean;
  task?: Task;
  /** The thing that it is using, and the ticks that this still takes. A new order that needs the same thing loses none. */
  work?: Cell & { left: number };
  /** What its bubble shows while it has no task, or is held. */
  mood: Intent;
  /** Ticks for which it can do nothing. */
  held: number;
  /** The tick of its next whim. */
  whimAt: number;
  /** It does not cry out in fear again before this tick. */
  shriekAt: number;
}

export interface Monster extends Body {
  readonly id: number;
  /** Its id for the shepherd, given at first sight: the true one would tell how many are unseen. */
  seenAs?: number;
  readonly kind: MonsterKind;
  readonly guardian: boolean;
  health: number;
  asleep: boolean;
  /** Ticks until the next clash, counted while a creature is within reach. */
  windUp: number;
  /** A nest's rats still to come, and the tick of the next. */
  brood?: { left: number; at: number };
}

export interface Thing extends Cell {
  readonly kind: ThingKind;
  uses: number;
  /** The shepherd knows of it. */
  seen: boolean;
  /** Ticks for which a tinker has been near this trap. */
  noticed: number;
  readonly captive?: CreatureKind;
}

export interface Boulder extends Body {
  /** The cells still ahead of it, last first. */
  readonly path: number[];
  readonly harm: number;
  readonly struck: number[];
  readonly roll?: Roll;
}

export interface Cloud {
  readonly room: number;
  chokes: number;
  chokeAt: number;
  readonly roll?: Roll;
}

export interface Floor {
  /** From 1. */
  readonly number: number;
  /** 1 where a creature has seen the cell. */
  readonly known: Uint8Array;
  lit: number[];
  /** Something has moved that changes what is in sight. */
  stirred: boolean;
  things: Thing[];
  monsters: Monster[];
  boulders: Boulder[];
  clouds: Cloud[];
  /** The tick at which those who have not gone down are left behind. */
  lastCall?: number;
}

export interface State extends Setup {
  readonly seed: string;
  tick: number;
  outcome: Outcome;
  readonly dice: { readonly stream: Random; readonly queue: number[]; taken: number };
  readonly whims: Random;
  readonly cards: { readonly stream: Random; readonly ramp: RampState; readonly hand: Card[]; dueAt: number };
  /** The living. */
  creatures: Creature[];
  /** Replaced and never changed, so that views can share it. */
  fallen: readonly Fallen[];
  /** Of all who have joined, the dead too. */
  readonly names: string[];
  monstersMade: number;
  monstersSeen: number;
  /** What the match waits for, and the tick at which it stops waiting. */
  choice?: { readonly of: "flock" | "relic"; readonly until?: number };
  readonly pouch?: { readonly charges: Record<Relic, number>; banked?: number };
  /** Ticks until the trapper may knock again. */
  knockIn?: number;
  /** In a chronicle: the last die taken, and the wounds, which are replaced as `fallen` is. */
  roll?: Roll;
  wounds?: readonly Wound[];
  floor: Floor;
  /** Not saved: the seed gives it again. */
  ground: Ground;
}

export function isLesson({ lesson, floor }: State): boolean {
  return lesson && floor.number === 1;
}

/** The creatures that have not gone down the stairs. */
export function flockOf({ creatures }: State): Creature[] {
  return creatures.filter(({ below, health }) => !below && health > 0);
}

/** The thing on a cell, unless it is spent. */
export function thingAt({ floor }: State, { x, y }: Cell): Thing | undefined {
  return floor.things.find((thing) => thing.x === x && thing.y === y && thing.uses > 0);
}

export function monsterAt({ floor }: State, { x, y }: Cell): Monster | undefined {
  return floor.monsters.find((monster) => monster.x === x && monster.y === y);
}
