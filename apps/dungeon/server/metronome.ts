import { channel } from "node:diagnostics_channel";

/** Told, for each tick of each room, the milliseconds from when it was due until it was done or given up. */
export const LATENESS_CHANNEL = "gridcade:dungeon:lateness";
const lateness = channel(LATENESS_CHANNEL);

/** Rooms tick in shifts this far apart: a timer each would cost more than the tick, and one for all makes the last wait. */
const SHIFT_MS = 10;
/** After a stall, this many ticks are made up for. Players could not follow more, so the match waits out the rest. */
const MOST_BEHIND = 5;

/** It must not throw. */
type Tick = () => void;

/** The rooms that tick at the same moment. Its timer runs only while it has any. */
class Shift {
  readonly ticks = new Set<Tick>();
  private readonly period: number;
  private readonly phase: number;
  private due = 0;
  private timer?: NodeJS.Timeout;

  constructor(period: number, phase: number) {
    this.period = period;
    this.phase = phase;
  }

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
    for (const now = performance.now(); now - this.due >= (MOST_BEHIND + 1) * this.period; this.due += this.period)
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
    if (lateness.hasSubscribers) lateness.publish(performance.now() - this.due);
  }
}

/** Ticks rooms on a fixed schedule. `setInterval` counts from each late start, so a match on it would run slow. */
export class Metronome {
  private readonly shifts: Shift[];

  constructor(periodMs: number) {
    const length = Math.max(1, Math.floor(periodMs / SHIFT_MS));
    this.shifts = Array.from({ length }, (_, index) => new Shift(periodMs, (index * periodMs) / length));
  }

  /** Gives the way to stop. */
  start(tick: Tick): () => void {
    const shift = this.shifts.reduce((least, other) => (other.ticks.size < least.ticks.size ? other : least));
    shift.add(tick);
    return () => void shift.ticks.delete(tick);
  }
}
