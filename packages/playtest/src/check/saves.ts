import { blame, type Suspect, undoing } from "./blame.js";
import { copy } from "./copy.js";
import { dependsOnOutside } from "./determinism.js";
import { compare } from "./differences.js";
import { otherForks, reloading, rewinding } from "./disturbances.js";
import { type Fault, faultOfThrow } from "./fault.js";
import type { Inquiry } from "./inquiry.js";
import { isWithin, type Path, pathText, patternOf, valueAt, valueText } from "./path.js";
import { attempt, type Rules, Thrown } from "./rules.js";
import type { Script } from "./script.js";
import { type Difference, type Disturbance, type Trace, traceOf } from "./trace.js";

interface Experiment {
  readonly code: "shared-state" | "incomplete-save";
  readonly when: string;
  /** Its play goes on from a load, so it tells nothing new while saves are incomplete. */
  readonly needsSaves?: true;
  disturbance(rules: Rules, script: Script): Disturbance;
}

/** In this order, as a member that forks share is often not saved either, and the first to find it names it. */
const EXPERIMENTS: readonly Experiment[] = [
  { code: "shared-state", when: "when a fork is played", disturbance: (...args) => otherForks(...args, false) },
  { code: "incomplete-save", when: "after a save and a load", disturbance: reloading },
  { code: "incomplete-save", when: "after a rewind", disturbance: rewinding },
  {
    code: "shared-state",
    when: "when two forks are played",
    needsSaves: true,
    disturbance: (...args) => otherForks(...args, true),
  },
];

const HINTS = {
  "shared-state": "save what step changes, or make it anew in load; forks may share only what never changes",
  "incomplete-save": "add it to what save returns, and restore it in load",
};

/** False once a finding says that forks cannot be made, or would only show that finding again. */
export function canFork(inquiry: Inquiry): boolean {
  const isBroken = inquiry.has("exception", "load") || inquiry.has("impure-query", "save");
  return !(isBroken || inquiry.has("bad-load") || inquiry.has("not-plain-data"));
}

/** Checks `save` and `load` along a script that plays to its end, and has this trace. */
export function checkSaves(inquiry: Inquiry, script: Script, trace: Trace): void {
  const { rules } = inquiry;
  if (canFork(inquiry) && loadFault(rules, script, trace)) {
    const shrunk = inquiry.shrink(script, (some) => loadFault(rules, some, traceOf(rules, some)));
    if (shrunk) inquiry.report(shrunk.shown, shrunk.script);
  }
  for (const experiment of EXPERIMENTS) if (canFork(inquiry)) carryOut(inquiry, experiment, script, trace);
}

/** Loads the end of a play around a new game. */
function loadFault(rules: Rules, { seed, ticks: { length: tick } }: Script, { samples }: Trace): Fault | undefined {
  if (!samples.has(tick)) return undefined;
  const bad = (what: string): Fault => {
    const hint = "build a new state around the saved data; the current one plays on, and only lends its world";
    return { code: "bad-load", tick, member: "load", message: `load ${what}`, hint, causes: ["load"] };
  };
  const fault = attempt(() => {
    const current = rules.start(seed);
    const before = rules.sample(current);
    const { state } = rules.load(copy(samples.get(tick), rules), current, tick);
    if (state === current.state) return bad(`returns the current state, given a save of tick ${tick}`);
    if (typeof state !== "object" || state === null)
      return bad(`returns ${valueText(state)}, not a state, given a save of tick ${tick}`);
    let changed: Fault | undefined;
    compare(before, rules.ask(current, "save"), rules, (path) => {
      changed = bad(`changes ${pathText(path)} in the current state, given a save of tick ${tick}`);
      return true;
    });
    return changed;
  });
  if (!(fault instanceof Thrown)) return fault;
  return fault.member === "load" ? faultOfThrow(fault) : undefined;
}

function carryOut(inquiry: Inquiry, experiment: Experiment, script: Script, trace: Trace): void {
  const { rules, comparer, spoiled } = inquiry;
  const tries = [experiment.when];
  if (inquiry.isSettled(tries) || (experiment.needsSaves && inquiry.has("incomplete-save"))) return;
  const plain = (some: Script): Disturbance => experiment.disturbance(rules, some);
  const disturbance = (some: Script): Disturbance =>
    spoiled.size === 0 ? plain(some) : undoing(rules, some, plain(some), (pattern) => isWithin(pattern, spoiled));
  if (!comparer.replay(script, trace, disturbance(script))) return;
  const probe = inquiry.probeOf(disturbance);
  const shrunk = inquiry.shrink(script, probe);
  if (shrunk?.shown.thrown?.member === "load") {
    inquiry.report(faultOfThrow(shrunk.shown.thrown), shrunk.script);
    return;
  }
  if (shrunk && inquiry.isRepeatable(shrunk.script, probe)) {
    const suspect = blame(inquiry, shrunk.script, plain);
    const isFirst = !inquiry.has("shared-state") && !inquiry.has("incomplete-save") && !dependsOnOutside(inquiry);
    if (suspect || isFirst) {
      const saved = traceOf(rules, shrunk.script).samples.get(shrunk.shown.tick);
      const unsaved = suspect && unsavedPart(suspect.path, saved);
      inquiry.report(faultOf(experiment, shrunk.shown, suspect, unsaved !== undefined), shrunk.script);
      if (suspect) spoiled.add(patternOf(unsaved ?? suspect.path));
      else inquiry.settle(EXPERIMENTS.map(({ when }) => when));
      return;
    }
  }
  inquiry.mayTry(tries);
}

/** The outermost member on a path that the save does not have. All that is wrong inside it has one cause. */
function unsavedPart(path: Path, saved: unknown): Path | undefined {
  const depth = path.findIndex((_, at) => valueAt(saved, path.slice(0, at + 1)) === undefined);
  return depth < 0 ? undefined : path.slice(0, depth + 1);
}

function faultOf(
  { code, when }: Experiment,
  shown: Difference,
  suspect: Suspect | undefined,
  isUnsaved: boolean,
): Fault {
  const { tick, text } = shown;
  const member = suspect ? pathText(suspect.path) : shown.member;
  let cause: string;
  if (code === "shared-state") cause = `forks share ${suspect ? member : "state"}`;
  else if (suspect) cause = `save leaves out ${member}, or load does not restore it`;
  else cause = "save leaves something out, such as that two members are one object";
  if (code === "shared-state" && isUnsaved) cause += ", which changes and is not saved";
  const since = suspect && code === "incomplete-save" ? ` at tick ${suspect.tick}` : "";
  const message = `${cause}: ${when}${since}, at tick ${tick} ${text}`;
  const symptomOf = suspect ? (["bad-load"] as const) : (["bad-load", "not-deterministic", "not-plain-data"] as const);
  return { code, tick, member, message, hint: HINTS[code], causes: [], symptomOf };
}
