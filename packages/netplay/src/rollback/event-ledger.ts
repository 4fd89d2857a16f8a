interface Entry {
  readonly key: string;
  tick: number;
  /** When a rewind took it back, if it has not come again since. */
  undoneAt?: number;
}

/** Ample for a command to leave the page, and for its tick to come back. */
const GRACE_MS = 500;

/** An event that a rewind moves a little is still the same event. */
export function defaultEventKey(event: unknown): string {
  const isPlaced = typeof event === "object" && event !== null && !Array.isArray(event);
  return String(JSON.stringify(isPlaced ? { ...event, x: undefined, y: undefined } : event));
}

/** The events that the player has been given, so that a tick that is run again does not give them again. */
export class EventLedger {
  private entries: Entry[] = [];

  constructor(
    private readonly keyOf: (event: unknown) => string,
    private readonly now: () => number,
    private readonly ticksPerSecond: number,
  ) {}

  /** Gives those of a tick's events that are new. */
  admit(tick: number, events: readonly unknown[]): unknown[] {
    return events.filter((event) => {
      const key = this.keyOf(event);
      const given = this.entries.findLast((entry) => entry.undoneAt !== undefined && entry.key === key);
      if (given) Object.assign(given, { tick, undoneAt: undefined });
      else this.entries.push({ key, tick });
      return !given;
    });
  }

  /** The ticks from this one on are to be run again. Their events may come again, then or a little later. */
  rewind(tick: number): void {
    for (const entry of this.entries) if (entry.tick >= tick) entry.undoneAt ??= this.now();
  }

  /**
   * Forgets what is `confirmed`. What was undone is kept for a second of the match, and for as long as a late command
   * could still bring it about: the host has had only what the page sent before `heardUpTo`.
   */
  settle(confirmed: number, heardUpTo: number): void {
    this.entries = this.entries.filter(({ tick, undoneAt }) =>
      undoneAt === undefined
        ? tick > confirmed
        : tick + this.ticksPerSecond > confirmed || undoneAt + GRACE_MS > heardUpTo,
    );
  }
}
