/** How long a sighting of the host's clock counts. */
const MEMORY_MS = 1000;
/** An error is made good over about this long. */
const EASE_MS = 500;
const [SLOWEST, FASTEST] = [0.5, 1.15];
/** Further behind than this, the page jumps. */
const JUMP_MS = 250;

/** A page's clock, in ticks. It keeps a given lead on the host's by running a little fast or slow. */
export class Pacer {
  position = 0;
  /** The host's tick less this page's time in ticks, as each message came. */
  private sightings: { readonly at: number; readonly offset: number }[] = [];
  private last?: number;

  /** `rate` is ticks in a millisecond. */
  constructor(private readonly rate: number) {}

  heard(tick: number, now: number): void {
    this.sightings = this.sightings.filter(({ at }) => now - at < MEMORY_MS);
    this.sightings.push({ at: now, offset: tick - now * this.rate });
    this.position = Math.max(this.position, tick);
  }

  /** The host's clock stands still, so what was seen of it no longer holds. */
  pause(): void {
    this.sightings = [];
    this.last = undefined;
  }

  /** It never goes back, and never past `limit`. */
  advance(now: number, lead: number, limit: number): void {
    if (this.sightings.length === 0) return;
    // The message that was least delayed says most about the host.
    const target = now * this.rate + Math.max(...this.sightings.map(({ offset }) => offset)) + lead;
    const elapsed = (now - (this.last ?? now)) * this.rate;
    const error = target - this.position - elapsed;
    const speed = Math.min(FASTEST, Math.max(SLOWEST, 1 + error / (EASE_MS * this.rate)));
    const jumps = this.last === undefined || error > JUMP_MS * this.rate;
    this.position = Math.max(this.position, Math.min(limit, jumps ? target : this.position + elapsed * speed));
    this.last = now;
  }
}
