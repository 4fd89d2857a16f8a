import { type Fault, faultOfThrow } from "./fault.js";
import { type Flaws, flawsIn } from "./flaws.js";
import { NO_OFFER, type Offer, offerOf } from "./moves.js";
import { type Path, pathText, patternOf, valueAt, valueText } from "./path.js";
import { type Branch, type Query, type Rules, Thrown } from "./rules.js";

/** Whether a game with these outcomes, by seat, is over. Rules need not bear being stepped after that. */
export function isOver(outcomes: readonly unknown[]): boolean {
  return outcomes.includes("won") || outcomes.every((outcome) => outcome === "lost");
}

/** The checks that need only one state. */
export class Inspector {
  readonly #rules: Rules;
  readonly #onFault: (fault: Fault) => void;
  readonly #offers: Offer[] = [];
  /** What went wrong when last asked. It is told once, and again only after it has gone right. */
  readonly #failing = new Set<string>();

  constructor(rules: Rules, onFault: (fault: Fault) => void) {
    this.#rules = rules;
    this.#onFault = onFault;
  }

  /** Looks through the saved state. `start` is what was saved at tick 0. Gives where it holds NaN. */
  scan(branch: Branch, start: unknown): readonly Path[] {
    const flaws = flawsIn(this.#ask(branch, "save"), this.#rules);
    for (const fault of faultsOfFlaws(flaws, branch.tick, start)) this.#onFault(fault);
    return flaws.nan;
  }

  invariant(branch: Branch): void {
    this.#ask(branch, "invariant");
  }

  viewFor(branch: Branch, seat: number): unknown {
    return this.#ask(branch, "viewFor", seat);
  }

  outcome(branch: Branch, seat: number): "won" | "lost" | undefined {
    const outcome = this.#ask(branch, "outcome", seat);
    if (outcome === "won" || outcome === "lost") return outcome;
    if (outcome) this.#badResult(branch, "outcome", outcome, '"won", "lost" or nothing');
    return undefined;
  }

  progress(branch: Branch, seat: number): number {
    if (!this.#rules.game.progress) return 0;
    const progress = this.#ask(branch, "progress", seat, 0);
    if (typeof progress === "number" && !Number.isNaN(progress)) return progress;
    this.#badResult(branch, "progress", progress, "a number");
    return 0;
  }

  offer(branch: Branch, seat: number): Offer {
    const { game } = this.#rules;
    if (!game.moves) return NO_OFFER;
    const given = this.#ask(branch, "moves", seat, []);
    const offer = offerOf(given, seat, game.schemas?.command, this.#rules, this.#offers[seat]);
    this.#offers[seat] = offer;
    const { tick } = branch;
    if (offer.problem) {
      const message = `at tick ${tick}, moves ${offer.problem.text}`;
      const hint = offer.problem.kind === "shape" ? 'return a list of lists: [[], [{ action: "left" }]]' : undefined;
      this.#onFault({
        code: "bad-moves",
        tick,
        member: "moves",
        message,
        hint,
        causes: [`moves ${offer.problem.kind}`],
      });
    }
    return offer;
  }

  #badResult({ tick }: Branch, member: Query, result: unknown, wanted: string): void {
    const message = `at tick ${tick}, ${member} returns ${valueText(result)}, not ${wanted}`;
    this.#onFault({ code: "bad-result", tick, member, message, causes: [`result of ${member}`] });
  }

  #ask(branch: Branch, query: Query, seat?: number, fallback?: unknown): unknown {
    try {
      const answer = this.#rules.ask(branch, query, seat);
      if (this.#failing.size > 0) this.#failing.delete(`${query} ${seat}`);
      return answer;
    } catch (error) {
      if (!(error instanceof Thrown)) throw error;
      if (!this.#failing.has(`${query} ${seat}`)) this.#onFault(faultOfThrow(error));
      this.#failing.add(`${query} ${seat}`);
      return fallback;
    }
  }
}

function faultsOfFlaws({ nan, infinite, notPlain }: Flaws, tick: number, start: unknown): Fault[] {
  const faults: Fault[] = [];
  const causesOf = (code: string, paths: readonly Path[]): string[] => [
    ...new Set(paths.map((path) => `${code} ${patternOf(path)}`)),
  ];
  if (nan[0]) {
    const member = pathText(nan[0]);
    const others = nan.slice(1, 4).map(pathText).join(", ") + (nan.length > 4 ? " and more" : "");
    const message = `${member} is NaN at tick ${tick}${others && `; so too ${others}`}`;
    const hint = "look for 0 / 0, the root of a negative number, or a sum with undefined";
    faults.push({ code: "nan", tick, member, message, hint, causes: causesOf("number", nan) });
  }
  const overflowed = infinite.filter((path) => Number.isFinite(valueAt(start, path)));
  if (overflowed[0] && !nan[0]) {
    const member = pathText(overflowed[0]);
    const message = `${member} is infinite at tick ${tick}, and was finite at the start`;
    const hint = "if that is not meant, look for a division by 0";
    const causes = causesOf("infinity", overflowed);
    faults.push({ code: "infinity", severity: "warning", tick, member, message, hint, causes });
  }
  const outermost: string[] = [];
  for (const { path, what } of notPlain) {
    const pattern = patternOf(path);
    if (outermost.some((outer) => pattern === outer || pattern.startsWith(`${outer}.`))) continue;
    outermost.push(pattern);
    const member = pathText(path);
    const message = `at tick ${tick}, ${member} holds ${what}, which is not plain data`;
    const hint = "use objects, arrays, typed arrays, maps and sets; or leave it out in save, and rebuild it in load";
    const causes = [`data ${pattern}`, `data ${what}`];
    faults.push({ code: "not-plain-data", tick, member, message, hint, causes });
  }
  return faults;
}
