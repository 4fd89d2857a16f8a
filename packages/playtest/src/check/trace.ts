import { copy } from "./copy.js";
import { compare } from "./differences.js";
import { isOver } from "./inspector.js";
import { isWithin, type Path, pathText, patternOf, valueText } from "./path.js";
import { attempt, type Branch, type Rules, Thrown } from "./rules.js";
import type { Commands, Script } from "./script.js";

/** How a script played, to compare another run of it with. */
export interface Trace {
  /** Copies of the saved state, by tick. */
  readonly samples: ReadonlyMap<number, unknown>;
  /** What the game says of its last state, which may rest on members that are not saved. */
  readonly ending?: Readonly<Record<string, unknown>>;
  readonly thrown?: Thrown;
}

/** Where a run first leaves a trace. */
export interface Difference {
  readonly tick: number;
  /** A path, or one of the game's functions. */
  readonly member: string;
  /** Such as `state.x is 3, not 4`. */
  readonly text: string;
  readonly thrown?: Thrown;
}

/** Something that should not matter to a game. It is done before each sample, and gives the branch that plays on. */
export type Disturbance = (branch: Branch, isSampled: boolean) => Branch;

/** A state of up to this many values is sampled on every tick. */
const SMALL = 400;
/** After each such stretch samples get sparser, so that a long play does not fill the memory. */
const STRETCH = 4000;

/** The tick of the next sample. The gaps are uneven, or they might keep step with one of the game's timers. */
export function nextSample(tick: number, values: number): number {
  const gap = Math.ceil(values / SMALL) * Math.ceil((tick + 1) / STRETCH);
  return tick + 1 + Math.floor((gap - 1) * (0.5 + ((tick * 0.618034) % 1)));
}

/** A load may reorder a set that `moves` goes through, and no harm is done. */
function inAnyOrder(moves: unknown): unknown {
  if (!Array.isArray(moves)) return moves;
  try {
    return moves.map((move) => JSON.stringify(move)).sort();
  } catch {
    return moves.length;
  }
}

function endingOf(rules: Rules, branch: Branch): Trace["ending"] {
  const answer = (query: "outcome" | "moves" | "invariant", seat?: number): unknown => {
    const given = attempt(() => rules.ask(branch, query, seat));
    return given instanceof Thrown ? "throws" : query === "invariant" ? "holds" : copy(given, rules);
  };
  const outcome = rules.seats.map((seat) => answer("outcome", seat));
  const moves = isOver(outcome) ? [] : rules.seats.map((seat) => inAnyOrder(answer("moves", seat)));
  return { outcome, moves, invariant: answer("invariant") };
}

/** Plays a script with nothing but `init`, `step` and `save`. It samples the ticks that `like` has, if that is given. */
export function traceOf(rules: Rules, { seed, ticks }: Script, like?: Trace): Trace {
  const samples = new Map<number, unknown>();
  const ending = attempt(() => {
    const branch = rules.start(seed);
    for (let due = 0; ; rules.step(branch, ticks[branch.tick] as Commands)) {
      const { tick } = branch;
      if ((like ? like.samples.has(tick) : tick >= due) || tick === ticks.length) {
        const before = rules.values;
        samples.set(tick, rules.sample(branch));
        due = nextSample(tick, rules.values - before);
      }
      if (tick === ticks.length) return endingOf(rules, branch);
    }
  });
  return ending instanceof Thrown ? { samples, thrown: ending } : { samples, ending };
}

/** Compares runs with traces, but for the members that are known to differ from one run to the next. */
export class Comparer {
  /** Their patterns. */
  readonly unsteady = new Set<string>();
  readonly #rules: Rules;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** Plays a script again under a disturbance. With `differing`, it goes on to the end, and adds each pattern to it. */
  replay(script: Script, trace: Trace, disturb?: Disturbance, differing?: Set<string>): Difference | undefined {
    const rules = this.#rules;
    const run = { hasDrifted: false, differing };
    let first: Difference | undefined;
    const ending = attempt(() => {
      let branch = rules.start(script.seed);
      for (; ; rules.step(branch, script.ticks[branch.tick] as Commands)) {
        const { tick } = branch;
        const isSampled = trace.samples.has(tick);
        if (disturb) branch = disturb(branch, isSampled);
        if (isSampled) {
          const difference = this.#states(trace.samples.get(tick), rules.ask(branch, "save"), tick, run);
          first ??= difference;
          if (first && !differing) return undefined;
        }
        if (tick === script.ticks.length) return endingOf(rules, branch);
      }
    });
    if (first) return first;
    const thrown = ending instanceof Thrown ? ending : undefined;
    if (run.hasDrifted && thrown?.member !== "load") return undefined;
    if (thrown || trace.thrown) return differenceOfThrows(trace.thrown, thrown);
    return this.#endings(trace.ending, ending as Trace["ending"], script.ticks.length);
  }

  /** Compares the ticks that both have. */
  traces(expected: Trace, found: Trace, differing?: Set<string>): Difference | undefined {
    const run = { hasDrifted: false, differing };
    let first: Difference | undefined;
    for (const [tick, sample] of expected.samples) {
      const difference = found.samples.has(tick) ? this.#states(sample, found.samples.get(tick), tick, run) : undefined;
      first ??= difference;
      if (first && !differing) break;
    }
    return first;
  }

  #states(
    expected: unknown,
    found: unknown,
    tick: number,
    run: { hasDrifted: boolean; readonly differing?: Set<string> },
  ): Difference | undefined {
    let first: Difference | undefined;
    compare(expected, found, this.#rules, (path: Path, was, is) => {
      const pattern = patternOf(path);
      this.#rules.values += 10;
      if (isWithin(pattern, this.unsteady)) {
        run.hasDrifted = true;
        return false;
      }
      run.differing?.add(pattern);
      first ??= { tick, member: pathText(path), text: `${pathText(path)} ${contrast(was, is)}` };
      return !run.differing;
    });
    return first;
  }

  #endings(expected: Trace["ending"], found: Trace["ending"], tick: number): Difference | undefined {
    let first: Difference | undefined;
    compare(expected, found, this.#rules, ([query], was, is) => {
      const member = String(query);
      first = { tick, member, text: `the answer of ${member} ${member === "moves" ? "differs" : contrast(was, is)}` };
      return true;
    });
    return first;
  }
}

function contrast(expected: unknown, found: unknown): string {
  const [was, is] = [valueText(expected), valueText(found)];
  return was === is ? "differs" : `is ${is}, not ${was}`;
}

export function differenceOfThrows(expected: Thrown | undefined, found: Thrown | undefined): Difference | undefined {
  if (expected?.tick === found?.tick) return undefined;
  if (found && found.tick < (expected?.tick ?? Infinity))
    return { tick: found.tick, member: found.member, text: `${found.member} throws: ${found.message}`, thrown: found };
  const { tick, member, message } = expected as Thrown;
  return { tick, member, text: `${member} no longer throws: ${message}` };
}
