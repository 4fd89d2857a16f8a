import { type AnyRun, carry, type Edition, playAgain } from "./edition.js";
import { History, type HistoryLimits, type Played } from "./history.js";

/** A game that can be put at any tick of its history, and that goes on from there under the latest edition. */
export class Timeline {
  readonly history: History;
  private present: Played;
  /**
   * What the present was carried over from, until a tick has run. The next edit carries that over again, so one that
   * was a mistake costs nothing.
   */
  private source: Played | undefined;
  /** It is not yet known whether the source's replay holds under this edition. */
  private untried = false;

  constructor(start: Played, limits?: HistoryLimits) {
    this.present = start;
    this.history = new History(start, limits);
  }

  get edition(): Edition {
    return this.present.edition;
  }

  get state(): unknown {
    return this.present.run.state;
  }

  get tick(): number {
    return this.present.run.tick;
  }

  /** The present, with as much of its past as still plays the same. Finding that out plays it, so a scrub does not ask. */
  run(): AnyRun {
    const { source, edition, untried } = this;
    this.untried = false;
    const whole = untried && source && playAgain(source.run.replay(), source.edition.members, edition);
    if (whole) this.present = { run: whole, edition };
    return this.present.run;
  }

  /** Goes to the nearest tick that the history has. What comes after it is kept until a tick is run. */
  seek(tick: number): void {
    const { history } = this;
    this.show(history.at(Math.max(history.first, Math.min(history.last, Math.round(tick)))), this.edition);
  }

  /** @throws what the edition's `init` or `load` throws; nothing has then changed. */
  edit(edition: Edition): void {
    this.show(this.source ?? this.present, edition);
  }

  /** @throws what the rules throw; the state is then as it was before the tick. */
  step(commands: readonly object[]): unknown[] {
    const run = this.run();
    const { tick, source } = this;
    const before = source && run.fork();
    try {
      const events = run.step(commands);
      this.history.add(this.present, commands, before);
      this.source = undefined;
      return events;
    } catch (error) {
      if (before) this.present = { run: before, edition: this.edition };
      else this.seek(tick);
      throw error;
    }
  }

  private show(played: Played, edition: Edition): void {
    const { run, edition: old } = played;
    const source = old === edition ? undefined : played;
    this.present = source
      ? { run: carry({ tick: run.tick, saved: old.game.save(run.state), members: old.members }, edition), edition }
      : played;
    this.source = source;
    this.untried = source !== undefined;
  }
}
