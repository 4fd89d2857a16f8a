export const PING_EVERY_MS = 500;
const SAMPLES = 8;
/** An answer that is this much later than usual means a stall. */
const OVERDUE_MS = 700;

/** The last few seconds' round trips, in milliseconds. */
export class PingMeter {
  /** The host has had all that this page sent before this time. */
  heardUpTo = 0;
  private readonly trips: number[] = [];
  private unansweredSince?: number;
  private measuredAt = Number.NEGATIVE_INFINITY;

  sent(now: number): void {
    this.unansweredSince ??= now;
  }

  answered(sentAt: number, now: number): void {
    this.unansweredSince = undefined;
    this.heardUpTo = sentAt;
    // One that left before the last was back may only have queued behind it, and a stall would count many times.
    if (sentAt < this.measuredAt) return;
    this.measuredAt = now;
    if (this.trips.push(Math.max(0, now - sentAt)) > SAMPLES) this.trips.shift();
  }

  get usual(): number {
    return this.quantile(0.5);
  }

  /** What most trips take no longer than. One stall does not count. */
  get slow(): number {
    return this.quantile(0.8);
  }

  isStalled(now: number): boolean {
    return now - (this.unansweredSince ?? now) > this.usual + OVERDUE_MS;
  }

  private quantile(share: number): number {
    return this.trips.toSorted((a, b) => a - b)[Math.floor((this.trips.length - 1) * share)] ?? 0;
  }
}
