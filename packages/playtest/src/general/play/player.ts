import { createRun, type Outcome, type Seed } from "@gridcade/render-loop";
import type { AnyGame } from "../../game.js";
import type { Packed } from "../states/packed.js";
import { Packer } from "../states/packer.js";
import { Unpacker } from "../states/unpacker.js";
import { constantOfferOf } from "./constant-offer.js";
import { Offer } from "./moves.js";
import { outcomeOf } from "./outcome.js";
import { type Route, START, Trails } from "./trails.js";

export interface Level {
  readonly game: AnyGame;
  readonly setup: unknown;
  readonly seed: Seed;
}

/** A state that the search can return to. */
export interface Moment {
  readonly packed: Packed;
  readonly tick: number;
  readonly trail: number;
}

/** A tick counts as one up to these sizes, and as more past them, so that a large game takes no longer than a small one. */
const MOVES_A_TICK = 8;
const CHANGES_A_TICK = 60;

const ignore = (): void => {};

/** Plays one level for a search: it steps, returns to earlier moments, knows its way there, and counts the cost. */
export class Player {
  readonly level: Level;
  readonly packer = new Packer();
  readonly start: Moment;
  /** In ticks. */
  spent = 0;
  tick = 0;
  outcome: Outcome | undefined;
  private readonly unpacker = new Unpacker(this.packer);
  private readonly trails = new Trails();
  /** Never stepped: it lends its world to every state that is loaded. */
  private readonly first: unknown;
  private readonly constantOffer: Offer | undefined;
  private state: unknown;
  private offered: Offer | undefined;
  private isPacked = false;
  private tickCost = 1;
  private trail = START;
  /** The moves since `trail`, as pairs of a move and its ticks. Most are never returned to, and need no trail. */
  private recent: number[] = [];

  constructor(level: Level) {
    const { game, setup, seed } = level;
    this.level = level;
    this.first = createRun(game, { setup, seed }).state;
    this.state = this.first;
    this.start = this.mark(this.pack());
    this.returnTo(this.start);
    this.constantOffer = constantOfferOf(game, this.state);
  }

  get bytes(): number {
    return this.packer.bytes + this.trails.bytes;
  }

  /** @param offer What was offered there, if the caller has kept it. */
  returnTo({ packed, tick, trail }: Moment, offer?: Offer): void {
    this.tick = tick;
    this.trail = trail;
    this.recent = [];
    this.offered = offer;
    this.outcome = undefined;
    const saved = this.unpacker.unpack(packed, this.isPacked && this.state !== this.first);
    this.isPacked = false;
    this.spent += this.unpacker.cost;
    this.state = this.level.game.load(saved, this.first);
  }

  /** Begins again from `init`, with no use of `save` or `load`. */
  restart(): void {
    const { game, setup, seed } = this.level;
    this.returnTo(this.start);
    this.state = createRun(game, { setup, seed }).state;
  }

  offer(): Offer {
    if (!this.offered) {
      this.offered = this.constantOffer ?? new Offer(this.level.game, this.state);
      this.spent += Math.max(0, this.offered.listed / MOVES_A_TICK - 1);
    }
    return this.offered;
  }

  step(move: number): Outcome | undefined {
    const { recent, state } = this;
    const { game } = this.level;
    const commands = this.offer().commandsOf(move);
    const last = recent.length - 1;
    if (last > 0 && recent[last - 1] === move) (recent[last] as number)++;
    else recent.push(move, 1);
    this.offered = undefined;
    this.isPacked = false;
    this.tick++;
    this.spent += this.tickCost;
    game.step(state, commands, ignore);
    this.outcome = outcomeOf(game, state);
    return this.outcome;
  }

  progress(): number {
    const progress = this.level.game.progress?.(this.state, 0);
    return Number.isFinite(progress) ? (progress as number) : 0;
  }

  pack(): Packed {
    const packed = this.packer.pack(this.level.game.save(this.state));
    this.spent += this.packer.cost;
    this.isPacked = true;
    this.tickCost = Math.max(1, packed.length / 2 / CHANGES_A_TICK);
    return packed;
  }

  /** Keeps the way to the present state, which has just been packed. */
  mark(packed: Packed): Moment {
    const { recent } = this;
    for (let at = 0; at < recent.length; at += 2)
      this.trail = this.trails.add(this.trail, recent[at] as number, recent[at + 1] as number);
    this.recent = [];
    // A copy has no spare room.
    return { packed: packed.slice(), tick: this.tick, trail: this.trail };
  }

  routeTo({ trail }: Pick<Moment, "trail">): Route {
    return this.trails.routeOf(trail);
  }

  /** The way to the present state. */
  route(): Route {
    return this.routeTo(this.mark([]));
  }
}
