import type { FindingCode } from "./codes.js";
import type { Fault } from "./fault.js";
import { type Finding, findingOf } from "./finding.js";
import type { Rules } from "./rules.js";
import { type Script, upTo } from "./script.js";
import { type Probe, type Shrunk, shrink } from "./shrink.js";
import { Comparer, type Difference, type Disturbance, traceOf } from "./trace.js";

/** A fault that does not show again is given up after this many plays that had it. */
const MOST_TRIES = 4;
/** To cut down a play may cost half the budget, within these bounds. */
const SHRINKING = { least: 50_000, most: 2_000_000 };

/** What one call of `check` has learnt so far. */
export class Inquiry {
  readonly rules: Rules;
  readonly comparer: Comparer;
  findings: Finding[] = [];
  /** Patterns of the members that a load or a fork is known to spoil. */
  readonly spoiled = new Set<string>();
  readonly #tries = new Map<string, number>();
  readonly #overruledBy = new Map<Finding, readonly FindingCode[]>();
  readonly #allowance: number;
  #shrinking = 0;

  constructor(rules: Rules, budget: number) {
    this.rules = rules;
    this.comparer = new Comparer(rules);
    this.#allowance = Math.min(SHRINKING.most, Math.max(SHRINKING.least, budget / 2));
  }

  /** Without the cutting down of plays, so that one fault does not use up the search for the next. */
  get spent(): number {
    return this.rules.spent - this.#shrinking;
  }

  has(code: FindingCode, member?: string): boolean {
    return this.findings.some((finding) => finding.code === code && (member ?? finding.member) === finding.member);
  }

  isSettled(causes: readonly string[]): boolean {
    return causes.some((cause) => (this.#tries.get(cause) ?? 0) >= MOST_TRIES);
  }

  settle(causes: readonly string[]): void {
    for (const cause of causes) this.#tries.set(cause, MOST_TRIES);
  }

  /** Counts a try at these causes; false if they are settled. */
  mayTry(causes: readonly string[]): boolean {
    if (this.isSettled(causes)) return false;
    for (const cause of causes) this.#tries.set(cause, (this.#tries.get(cause) ?? 0) + 1);
    return true;
  }

  report(fault: Fault, script: Script): void {
    this.settle(fault.causes);
    const finding = findingOf(this.rules, fault, script);
    const stands = (other: Finding): boolean =>
      fault.severity === "warning" || !this.#overruledBy.get(other)?.includes(fault.code);
    this.findings = [...this.findings.filter(stands), finding];
    this.#overruledBy.set(finding, fault.symptomOf ?? []);
  }

  /** Nothing, if the script does not show it again. */
  shrink<Shown extends { readonly tick: number }>(script: Script, probe: Probe<Shown>): Shrunk<Shown> | undefined {
    const before = this.rules.spent;
    const shown = probe(script);
    const shrunk = shown && shrink(this.rules, { script, shown }, probe, this.#allowance);
    this.#shrinking += this.rules.spent - before;
    return shrunk;
  }

  /** Compares a straight run of a script with a disturbed one. */
  probeOf(disturbance: (script: Script) => Disturbance | undefined): Probe<Difference> {
    return (script) => this.comparer.replay(script, traceOf(this.rules, script), disturbance(script));
  }

  /** In a game that is not deterministic, a difference has another cause only if it comes out the same every time. */
  isRepeatable(script: Script, probe: Probe<Difference>): boolean {
    if (this.comparer.unsteady.size === 0) return true;
    const texts = Array.from({ length: 4 }, (_, round) => {
      // An odd number of ticks between, or a counter that goes round might keep step.
      traceOf(this.rules, upTo(script, round));
      return probe(script)?.text;
    });
    return texts.every((text) => text !== undefined && text === texts[0]);
  }
}
