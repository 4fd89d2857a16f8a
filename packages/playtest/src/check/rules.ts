import type { Seed } from "@gridcade/render-loop";
import type { AnyGame } from "../game.js";
import { copy, copyJson, type Tally } from "./copy.js";
import type { Commands } from "./script.js";
import { framesOf } from "./stack.js";
import { type Tampering, trapAnswers } from "./trap-answers.js";
import { listenToTraps, type Trap, type TrapKind, type TrapListener } from "./traps.js";

/** The functions that only read the state. */
export const QUERIES = ["moves", "outcome", "progress", "viewFor", "invariant", "save"] as const;
export type Query = (typeof QUERIES)[number];
type Member = Query | "init" | "step" | "load";

/** One game under way. */
export interface Branch {
  readonly seed: Seed;
  readonly state: unknown;
  tick: number;
}

export interface TrappedCall {
  readonly name: string;
  readonly kind: TrapKind;
  readonly member: Member;
  readonly tick: number;
  readonly source?: string;
}

/** One of the game's functions threw. It is no `Error`, as a faulty game may throw on every tick and stacks are slow. */
export class Thrown {
  readonly member: Member;
  readonly tick: number;
  readonly cause: unknown;

  constructor(member: Member, tick: number, cause: unknown) {
    this.member = member;
    this.tick = tick;
    this.cause = cause;
  }

  get message(): string {
    const { message } = Object(this.cause);
    if (typeof message === "string") return message;
    return typeof this.cause === "object" && this.cause ? "an object that is no Error" : String(this.cause);
  }

  get frames(): string[] {
    return framesOf(this.cause, callGame.name);
  }
}

/** What the rules threw, or else what `run` returns. An error of any other code goes on. */
export function attempt<Result>(run: () => Result): Result | Thrown {
  try {
    return run();
  } catch (error) {
    if (error instanceof Thrown) return error;
    throw error;
  }
}

/** In ticks of the budget. */
const COSTS = { init: 50, load: 1, query: 0.25, throw: 10, value: 1 / 50 };

function callGame(game: AnyGame, member: Member, a: unknown, b: unknown, c: unknown): unknown {
  return (game[member] as (...args: unknown[]) => unknown)(a, b, c);
}

const ignoreEvent = (): void => {};

/** The only way to a game's functions: it arms the traps round each call, and counts the work. */
export class Rules implements Tally {
  readonly game: AnyGame;
  readonly setup: unknown;
  readonly seats: readonly number[];
  values = 0;
  tampering?: Tampering;
  /** While it is set, it gains the first call of each trap; by `init` or `step`, if either makes one. */
  trapped?: Map<string, TrappedCall>;
  #ticks = 0;
  #call: { member: Member; seed: Seed; tick: number } = { member: "init", seed: 0, tick: 0 };
  #answer?: TrapListener;
  #initValues?: number;

  constructor(game: AnyGame, setup: unknown) {
    this.game = game;
    this.setup = setup;
    this.seats = Array.from({ length: game.seats }, (_, seat) => seat);
  }

  get spent(): number {
    return Math.floor(this.#ticks + this.values * COSTS.value);
  }

  set spent(ticks: number) {
    [this.#ticks, this.values] = [ticks, 0];
  }

  start(seed: Seed): Branch {
    this.#ticks += COSTS.init;
    // The rules may keep part of the setup in the state and change it.
    const setup = isBare(this.setup) ? copy(this.setup, this) : this.setup;
    const state = this.#run("init", seed, 0, setup, seed, this.game.rulesVersion);
    // A large world takes long to build, whether or not it is saved.
    this.#initValues ??= sizeOf(state);
    this.values += this.#initValues;
    return { seed, state, tick: 0 };
  }

  step(branch: Branch, commands: Commands): void {
    const { seed, state } = branch;
    this.#ticks++;
    const returned = this.#run("step", seed, ++branch.tick, state, copyJson(commands), ignoreEvent);
    if (isBare(returned) && returned !== state && String(Object.keys(returned)) === String(Object.keys(Object(state))))
      throw new Thrown("step", branch.tick, "step must change the state in place, not return a new one");
  }

  /** Nothing, if the game has no such function. */
  ask({ seed, state, tick }: Branch, query: Query, seat?: number): unknown {
    if (!this.game[query]) return undefined;
    this.#ticks += COSTS.query;
    return this.#run(query, seed, tick, state, seat);
  }

  /** A copy of what `save` gives. */
  sample(branch: Branch): unknown {
    return copy(this.ask(branch, "save"), this);
  }

  /** The game of `saved`, saved and then loaded around `current`. */
  fork(saved: Branch, current = saved): Branch {
    return this.load(this.sample(saved), current, saved.tick);
  }

  load(saved: unknown, { seed, state }: Branch, tick: number): Branch {
    this.#ticks += COSTS.load;
    return { seed, tick, state: this.#run("load", seed, tick, saved, state) };
  }

  #run(member: Member, seed: Seed, tick: number, a: unknown, b?: unknown, c?: unknown): unknown {
    const call = this.#call;
    call.member = member;
    call.seed = seed;
    call.tick = tick;
    this.#answer = undefined;
    const before = listenToTraps(this.#onTrap);
    try {
      return callGame(this.game, member, a, b, c);
    } catch (cause) {
      this.#ticks += COSTS.throw;
      throw new Thrown(member, tick, cause);
    } finally {
      listenToTraps(before);
    }
  }

  readonly #onTrap = (trap: Trap, real: number): number => {
    const { member, seed, tick } = this.#call;
    const { name, kind } = trap;
    const first = this.trapped?.get(name);
    if (this.trapped && (!first || (isQuery(first.member) && !isQuery(member)))) {
      // Whatever formats a stack may itself read a clock.
      listenToTraps(undefined);
      this.trapped.set(name, { name, kind, member, tick, source: callerOf(trap) });
      listenToTraps(this.#onTrap);
    }
    this.#answer ??= trapAnswers(seed, tick, this.tampering);
    return this.#answer(trap, real);
  };
}

function isQuery(member: Member): boolean {
  return member !== "init" && member !== "step";
}

/** An array or an object of no class. */
function isBare(value: unknown): value is object {
  return Array.isArray(value) || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);
}

function sizeOf(state: unknown): number {
  const met = new Set<unknown>([state]);
  let size = 0;
  for (const value of met) {
    if (typeof value !== "object" || value === null) continue;
    if (ArrayBuffer.isView(value)) size += value.byteLength >> 3;
    else {
      for (const item of value instanceof Map || value instanceof Set ? value.values() : Object.values(value)) {
        size++;
        if (typeof item === "object") met.add(item);
      }
    }
  }
  return size;
}

function callerOf({ entry }: Trap): string | undefined {
  const { captureStackTrace } = Error as { captureStackTrace?(target: object, above: unknown): void };
  const holder = {};
  captureStackTrace?.(holder, entry);
  return framesOf(holder, callGame.name)[0];
}
