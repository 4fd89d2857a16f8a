/** Under 30 s of one core, on all but several maps of the largest size. */
export const DEFAULT_BUDGET = 40_000_000;

/** What each kind of work counts as, in ticks of a game that has nothing in it. */
export const COSTS = {
  /** For each tick that it is there. */
  duck: 1 / 40,
  incubator: 1 / 30,
  map: 1 / 10,
  duckStep: 1 / 3,
  /** An incubator that looks for room to hatch, on each tick. */
  jam: 2,
  /** A place that a route search has looked at. */
  node: 1 / 2,
  search: 10,
  /** In a pass over a whole map. */
  cell: 1 / 8,
  /** In a pass over eggs, vehicles or incubators. */
  thing: 1 / 4,
  /** A thing in a new game, or in a copy of one. It bounds their memory too. */
  copy: 12,
} as const;

const REPORTS = 200;

/** Counts work in ticks, so that a search ends at the same point on every machine. */
export class Budget {
  spent = 0;
  private limit: number;
  private nextReport = 0;

  constructor(
    readonly total: number,
    private readonly report: () => void,
  ) {
    this.limit = total;
  }

  get isSpent(): boolean {
    return this.spent >= this.limit;
  }

  spend(ticks: number): void {
    this.spent += ticks;
    if (this.spent < this.nextReport) return;
    this.nextReport = this.spent + this.total / REPORTS;
    this.report();
  }

  /** Runs a job for which the budget is spent after `ticks` more, if not before. */
  within<Result>(ticks: number, job: () => Result): Result {
    const { limit } = this;
    this.limit = Math.min(limit, this.spent + ticks);
    const result = job();
    this.limit = limit;
    return result;
  }
}
