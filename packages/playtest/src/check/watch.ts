import type { Outcome, Seed } from "@gridcade/render-loop";
import { type Fault, faultOfThrow } from "./fault.js";
import { Inspector, isOver } from "./inspector.js";
import { NO_OFFER, type Offer } from "./moves.js";
import { type Path, setAt, valueAt } from "./path.js";
import { attempt, type Branch, type Rules, Thrown, type TrappedCall } from "./rules.js";
import type { Commands, Script } from "./script.js";
import { nextSample, type Trace } from "./trace.js";

/** Gives the next tick's commands, or nothing to stop. `offers` and `views` are by seat. */
export type Driver = (branch: Branch, offers: readonly Offer[], views: readonly unknown[]) => Commands | undefined;

export interface WatchOptions {
  /** Puts a number back where NaN appears, so that what goes wrong later has a cause of its own. */
  readonly mend?: boolean;
  /** Looks through the state on every tick, however large it is, and keeps no trace. */
  readonly closely?: boolean;
  /** Never looks through the state, which is much quicker. */
  readonly blindly?: boolean;
}

/** A play under the checks of each tick. */
export interface Watched {
  readonly script: Script;
  /** The first of each cause. */
  readonly faults: readonly Fault[];
  /** It stops where the state was first mended. */
  readonly trace: Trace;
  readonly wasMended: boolean;
  /** "won" if any seat has. */
  readonly ending?: Outcome;
  readonly trapped: ReadonlyMap<string, TrappedCall>;
}

/** Plays until the game is over, `step` throws, or the driver stops. */
export function watch(rules: Rules, seed: Seed, drive: Driver, options: WatchOptions = {}): Watched {
  const { mend, closely, blindly } = options;
  const ticks: Commands[] = [];
  const faults: Fault[] = [];
  const causes = new Set<string>();
  const samples = new Map<number, unknown>();
  const inspector = new Inspector(rules, note);
  let [start, latest]: unknown[] = [];
  let [due, wasMended] = [0, false];
  let ending: Outcome | undefined;

  function note(fault: Fault): void {
    if (fault.causes.every((cause) => causes.has(cause))) return;
    faults.push(fault);
    for (const cause of fault.causes) causes.add(cause);
  }

  /** False if NaN is there to stay. */
  function scan(branch: Branch): boolean {
    const before = rules.values;
    const nan = inspector.scan(branch, start);
    due = closely ? 0 : nextSample(branch.tick, rules.values - before);
    if (!mend || nan.length === 0) return true;
    wasMended = true;
    return nan.every((path) => mendAt(branch.state, path, latest));
  }

  function sample(branch: Branch): void {
    const saved = attempt(() => rules.sample(branch));
    if (saved instanceof Thrown) return;
    latest = saved;
    start ??= saved;
    if (!wasMended && !closely) samples.set(branch.tick, saved);
  }

  function play(): void {
    const { seats, game } = rules;
    const branch = rules.start(seed);
    for (;;) {
      const isSampled = !blindly && branch.tick >= due;
      if (isSampled && !scan(branch)) return;
      inspector.invariant(branch);
      const outcomes = seats.map((seat) => inspector.outcome(branch, seat));
      const over = isOver(outcomes);
      if (over) ending = outcomes.includes("won") ? "won" : "lost";
      for (const seat of seats) inspector.progress(branch, seat);
      const views = seats.map((seat) => (game.viewFor ? inspector.viewFor(branch, seat) : branch.state));
      const offers = seats.map((seat) => (over || outcomes[seat] ? NO_OFFER : inspector.offer(branch, seat)));
      if (isSampled) sample(branch);
      const commands = over ? undefined : drive(branch, offers, views);
      if (!commands) {
        if (!isSampled && !blindly && scan(branch)) sample(branch);
        return;
      }
      ticks.push(commands);
      rules.step(branch, commands);
    }
  }

  const trapped = new Map<string, TrappedCall>();
  rules.trapped = trapped;
  const end = attempt(play);
  rules.trapped = undefined;
  const thrown = end instanceof Thrown ? end : undefined;
  if (thrown) note(faultOfThrow(thrown));
  return { script: { seed, ticks }, faults, trace: { samples, thrown }, wasMended, ending, trapped };
}

export function watchScript(rules: Rules, { seed, ticks }: Script, options?: WatchOptions): Watched {
  return watch(rules, seed, ({ tick }) => ticks[tick], options);
}

/** False if the state is not laid out as its save is. */
function mendAt(state: unknown, path: Path, earlier: unknown): boolean {
  const before = valueAt(earlier, path);
  return Number.isNaN(valueAt(state, path)) && setAt(state, path, Number.isFinite(before) ? before : 0);
}
