import { type Channel, channel } from "node:diagnostics_channel";

/** Told, for each tick of each room, the milliseconds from when it was due until it was done or given up. */
export const latenessChannel = (game: string): string => `gridcade:${game}:lateness`;

/** Rooms tick in shifts this far apart: a timer each would cost more than the tick, and one for all makes the last wait. */
const SHIFT_MS = 10;
/** After a stall, this much is made up for. Players could not follow more, so the match waits out the rest. */
const MOST_BEHIND_MS = 500;

/** It must not throw. */
type Tick = () => void;

/** The rooms that tick at the same moment. Its timer runs only while it has any. */
class Shift {
  readonly ticks = new Set<Tick>();
  private due = 0;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly period: number,
    private readonly phase: number,
    private readonly lateness: Channel,
  ) {}

  add(tick: Tick): void {
    this.ticks.add(tick);
    if (this.timer) return;
    this.due = this.phase + this.period * (Math.floor((performance.now() - this.phase) / this.period) + 1);
    this.wait();
  }

  private wait(): void {
    const left = Math.max(0, Math.ceil(this.due - performance.now()));
    // Node runs timers for as long as any is due, so a host that ticked in them and fell behind would read no socket.
    this.timer = setTimeout(() => setImmediate(() => this.run()), left);
  }

  /** One tick a turn of the timer, so that sockets are read between those that are made up for. */
  private run(): void {
    for (const now = performance.now(); now - this.due >= MOST_BEHIND_MS + this.period; this.due += this.period)
      for (const _ of this.ticks) this.report();
    for (const tick of this.ticks) {
      tick();
      this.report();
    }
    this.due += this.period;
    if (this.ticks.size > 0) this.wait();
    else this.timer = undefined;
  }

  private report(): void {
    if (this.lateness.hasSubscribers) this.lateness.publish(performance.now() - this.due);
  }
}

/** Ticks rooms on a fixed schedule. `setInterval` counts from each late start, so a match on it would run slow. */
export class Metronome {
  private readonly shifts: Shift[];

  constructor(periodMs: number, game: string) {
    const lateness = channel(latenessChannel(game));
    const length = Math.max(1, Math.floor(periodMs / SHIFT_MS));
    this.shifts = Array.from({ length }, (_, index) => new Shift(periodMs, (index * periodMs) / length, lateness));
  }

  /** Gives the way to stop. */
  start(tick: Tick): () => void {
    const shift = this.shifts.reduce((least, other) => (other.ticks.size < least.ticks.size ? other : least));
    shift.add(tick);
    return () => void shift.ticks.delete(tick);
  }
}
