interface Entry {
  readonly key: string;
  tick: number;
  /** It happened in the game as that is now thought to have gone. */
  stands: boolean;
}

/** An event that a rewind moves a little is still the same event. */
export function defaultEventKey(event: unknown): string {
  const isPlaced = typeof event === "object" && event !== null && !Array.isArray(event);
  return String(JSON.stringify(isPlaced ? { ...event, x: undefined, y: undefined } : event));
}

/** The events that the player has been given, so that a tick that is run again does not give them again. */
export class EventLedger {
  private entries: Entry[] = [];

  constructor(private readonly keyOf: (event: unknown) => string) {}

  /** Gives those of a tick's events that are new. */
  admit(tick: number, events: readonly unknown[]): unknown[] {
    return events.filter((event) => {
      const key = this.keyOf(event);
      const given = this.entries.findLast((entry) => !entry.stands && entry.key === key);
      if (given) Object.assign(given, { tick, stands: true });
      else this.entries.push({ key, tick, stands: true });
      return !given;
    });
  }

  /** The ticks from this one on are to be run again. Their events may come again, then or a little later. */
  rewind(tick: number): void {
    for (const entry of this.entries) if (entry.tick >= tick) entry.stands = false;
  }

  /** Forgets what is `confirmed`, and what was undone and has not come again within `patience` ticks. */
  settle(confirmed: number, patience: number): void {
    this.entries = this.entries.filter(({ tick, stands }) => tick + (stands ? 0 : patience) > confirmed);
  }
}
