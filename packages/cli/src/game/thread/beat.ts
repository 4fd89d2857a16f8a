// The writes here are plain ones: they come with every call of a game, and a reader may be a moment late.
import { workerData } from "node:worker_threads";
import type { Game } from "@gridcade/render-loop";
import { ACTIVITIES, type Activity, CELL, MEMBERS } from "../heartbeat.js";
import type { ThreadData } from "../messages.js";

export type AnyGame = Game<unknown, unknown, unknown, unknown>;

const { heartbeat } = workerData as ThreadData;
const { calls: CALLS, activity: ACTIVITY, tick: TICK } = CELL;

/** Where the last error came from. */
let thrown: { readonly error: unknown; readonly activity: Activity } | undefined;

export function beat(): void {
  heartbeat[CALLS] = (heartbeat[CALLS] as number) + 1;
}

export function begin(activity: Activity): void {
  heartbeat[ACTIVITY] = ACTIVITIES.indexOf(activity);
  beat();
}

/** The innermost watched function that threw this. */
export function throwerOf(error: unknown): Activity | undefined {
  return thrown && thrown.error === error ? thrown.activity : undefined;
}

/** The same function, of three parameters at most, with a heartbeat that tells when it runs. */
export function watched<Call extends (...given: never[]) => unknown>(activity: Activity, call: Call): Call {
  const index = ACTIVITIES.indexOf(activity);
  return function (this: unknown, first: never, second: never, third: never): unknown {
    const outer = heartbeat[ACTIVITY] as number;
    heartbeat[ACTIVITY] = index;
    beat();
    try {
      return call.call(this, first, second, third);
    } catch (error) {
      if (throwerOf(error) === undefined) thrown = { error, activity };
      throw error;
    } finally {
      heartbeat[ACTIVITY] = outer;
    }
  } as unknown as Call;
}

/** Counts the ticks of each state that `init` made. */
function counted({ init, step }: AnyGame): Pick<AnyGame, "init" | "step"> {
  const counters = new WeakMap<object, { ticks: number }>();
  let last: unknown;
  let counter: { ticks: number } | undefined;
  return {
    init(setup, seed, rulesVersion) {
      const state = init.call(this, setup, seed, rulesVersion);
      if (state instanceof Object) counters.set(state, { ticks: 0 });
      last = undefined;
      return state;
    },
    step(state, commands, emit) {
      if (state !== last) counter = counters.get(state as object);
      last = state;
      heartbeat[TICK] = counter ? ++counter.ticks : 0;
      return step.call(this, state, commands, emit);
    },
  };
}

/** Changes the game itself where it can, so that the module's own search and bots beat too when they call it. */
export function watchGame(game: AnyGame): AnyGame {
  const members: Partial<AnyGame> = { ...game, ...counted(game) };
  const changes = MEMBERS.flatMap((name) => (members[name] ? [[name, watched(name, members[name])] as const] : []));
  return changes.every(([name, member]) => Reflect.set(game, name, member))
    ? game
    : { ...game, ...Object.fromEntries(changes) };
}
