import type { Random } from "@gridcade/random";
import { below } from "../play/random-hand.js";
import { isNumber } from "../states/tokens.js";

const STEPS_KEPT = 15;

/** How one slot has been seen to behave. */
export class Behaviour {
  /** In how many runs it changed, and on how many ticks. */
  runs = 0;
  changes = 0;
  rises = 0;
  falls = 0;
  least = Number.POSITIVE_INFINITY;
  most = Number.NEGATIVE_INFINITY;
  /** Finer than sixteenths, which add up exactly and so are as good as whole numbers. */
  hasFractions = false;
  /** Whether it has gone back to the value that it was first seen to leave. */
  hasReturned = false;
  /** In how many probes other moves gave it another value, how many of those ran to their end, and still differed. */
  steered = 0;
  followed = 0;
  lasted = 0;
  private longestStep = 0;
  private lastRun = -1;
  private origin = 0;
  private from = 0;
  private to = 0;
  private readonly steps: number[] = [];
  /** For each slot that has changed on the same ticks: on how many, and how often it went the way of this one's sign. */
  private readonly signs = new Map<Behaviour, { ticks: number; agreed: number }>();

  /** The median size of a change, which a wrap or a reset does not sway. */
  get step(): number {
    return this.steps.toSorted((a, b) => a - b)[this.steps.length >> 1] ?? 1;
  }

  /** How many of its longer steps span its range: a cell's number goes up by one or by a whole row. */
  get width(): number {
    const step = this.steps.toSorted((a, b) => a - b)[Math.floor(0.8 * this.steps.length)];
    return step ? (this.most - this.least) / step : 0;
  }

  /** The slots that rise and fall by its sign, as a position does by its speed. */
  get drives(): Behaviour[] {
    if (!(this.least < 0 && this.most > 0)) return [];
    return [...this.signs]
      .filter(([other, { ticks, agreed }]) => ticks >= 50 && Math.abs(agreed) > 0.85 * ticks && !other.isOneWay)
      .map(([other]) => other);
  }

  /** Whether it has jumped from one end of its range to the other, as an angle does. */
  get wraps(): boolean {
    return this.longestStep > 0.9 * (this.most - this.least) && this.longestStep > 6 * this.step;
  }

  get isOneWay(): boolean {
    return Math.min(this.rises, this.falls) < 0.02 * (this.rises + this.falls);
  }

  add(run: number, from: number, to: number, random: Random): void {
    if (run !== this.lastRun) this.runs++;
    if (this.changes++ === 0) this.origin = from;
    this.lastRun = run;
    this.hasReturned ||= to === this.origin;
    const isNumeric = isNumber(from) && isNumber(to) && Number.isFinite(to - from);
    this.from = isNumeric ? from : 0;
    this.to = isNumeric ? to : 0;
    if (!isNumeric) return;
    const seen = to > from ? this.rises++ + this.falls : this.falls++ + this.rises;
    const at = seen < STEPS_KEPT ? seen : below(random, seen + 1);
    if (at < STEPS_KEPT) this.steps[at] = Math.abs(to - from);
    this.longestStep = Math.max(this.longestStep, Math.abs(to - from));
    this.least = Math.min(this.least, from, to);
    this.most = Math.max(this.most, from, to);
    this.hasFractions ||= !Number.isInteger(16 * to);
  }

  /** Both have just changed. */
  compareWith(other: Behaviour): void {
    const sign = Math.sign(this.to * (other.to - other.from));
    if (sign === 0) return;
    const tally = this.signs.get(other) ?? { ticks: 0, agreed: 0 };
    this.signs.set(other, tally);
    tally.ticks++;
    tally.agreed += sign;
  }
}
