import type { AnyRun, Edition } from "./edition.js";

export interface HistoryLimits {
  /** In ticks: how far back it reaches, and how near the newest keyframes are to each other. */
  readonly reach: number;
  readonly spacing: number;
  readonly keyframes: number;
}

/** An hour at 60 ticks a second. */
const LIMITS: HistoryLimits = { reach: 216_000, spacing: 60, keyframes: 64 };

/** A run, and the edition that it was played under. */
export interface Played {
  readonly run: AnyRun;
  readonly edition: Edition;
}

/** The ticks that have run: a fork every so often, and the commands in between. */
export class History {
  private readonly limits: HistoryLimits;
  /** In order, and never stepped. There is one at each tick where the edition changes. */
  private keyframes: Played[];
  /** In JSON, from the tick after the first keyframe's. */
  private commands: string[] = [];

  constructor({ run, edition }: Played, limits = LIMITS) {
    this.limits = limits;
    this.keyframes = [{ run: run.fork(), edition }];
  }

  get first(): number {
    return this.tickOf(0);
  }

  get last(): number {
    return this.first + this.commands.length;
  }

  /** The ticks at which play went on under another edition. */
  get edits(): number[] {
    return this.keyframes.flatMap(({ run }, at) => (at > 0 && this.startsEdition(at) ? run.tick : []));
  }

  /** A run of the caller's own, as it was at a tick from `first` to `last`. */
  at(tick: number): Played {
    const { run: keyframe, edition } = this.keyframes.findLast(({ run }) => run.tick <= tick) as Played;
    const run = keyframe.fork();
    while (run.tick < tick) run.step(JSON.parse(this.commands[run.tick - this.first] as string));
    return { run, edition };
  }

  /** Forgets what came after this tick. */
  cut(tick: number): void {
    if (tick >= this.last) return;
    this.commands.length = tick - this.first;
    this.keyframes = this.keyframes.filter(({ run }) => run.tick <= tick);
  }

  /**
   * Notes the tick that a run has just made, in place of that one and all after it.
   *
   * @param before A fork from before that tick, if it is the first under its edition.
   */
  add({ run, edition }: Played, commands: readonly object[], before?: AnyRun): void {
    // First, so that nothing is forgotten if the game's save throws.
    const fork = run.tick % this.limits.spacing === 0 && run.fork();
    this.cut(run.tick - 1);
    if (before)
      this.keyframes = [...this.keyframes.filter((each) => each.run.tick < before.tick), { run: before, edition }];
    const [text, previous] = [JSON.stringify(commands), this.commands.at(-1)];
    // A key that is held costs one string.
    this.commands.push(text === previous ? previous : text);
    if (fork) this.keyframes.push({ run: fork, edition });
    while (this.keyframes.length > this.limits.keyframes) this.drop(this.leastNeeded());
    while (this.keyframes.length > 1 && this.last - this.tickOf(1) >= this.limits.reach) this.drop(0);
  }

  private tickOf(at: number): number {
    return (this.keyframes[at] as Played).run.tick;
  }

  private startsEdition(at: number): boolean {
    return this.keyframes[at]?.edition !== this.keyframes[at - 1]?.edition;
  }

  /** Gaps grow with age, so that the recent past is the quickest to reach. With only edits left, the oldest goes. */
  private leastNeeded(): number {
    let [least, smallest] = [0, Number.POSITIVE_INFINITY];
    for (let at = 1; at < this.keyframes.length - 1; at++) {
      const gap = (this.tickOf(at + 1) - this.tickOf(at - 1)) / Math.sqrt(this.last - this.tickOf(at));
      if (gap < smallest && !this.startsEdition(at)) [least, smallest] = [at, gap];
    }
    return least;
  }

  private drop(at: number): void {
    if (at === 0) this.commands.splice(0, this.tickOf(1) - this.first);
    this.keyframes.splice(at, 1);
  }
}
