import type { CheckedGame } from "../game.js";
import { applyPatch, patchBetween } from "../protocol/patch.js";
import type { Feed } from "./feed.js";
import type { Line } from "./player.js";

interface Audience {
  readonly lines: Set<Line>;
  /** What they hold. It is a copy, as a view may share parts with the state, which changes in place. */
  shown: unknown;
}

const copyOf = <Value>(value: Value): Value => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

/** For a game with secrets: a seat is sent its `viewFor` and its `eventsFor`, and nothing else of the match. */
export class ViewFeed implements Feed {
  private readonly audiences = new Map<number, Audience>();

  constructor(
    private readonly game: CheckedGame,
    private readonly run: { readonly state: unknown; readonly tick: number },
  ) {}

  add(line: Line, seat: number): void {
    const { state, tick } = this.run;
    const audience = this.audiences.get(seat) ?? { lines: new Set(), shown: copyOf(this.game.viewFor?.(state, seat)) };
    this.audiences.set(seat, audience);
    audience.lines.add(line);
    line.send({ type: "view", tick, patch: patchBetween(undefined, audience.shown) });
  }

  remove(line: Line): void {
    for (const [seat, { lines }] of this.audiences)
      if (lines.delete(line) && lines.size === 0) this.audiences.delete(seat);
  }

  afterTick(_commands: unknown, all: readonly unknown[]): void {
    const { state, tick } = this.run;
    for (const [seat, audience] of this.audiences) {
      const patch = copyOf(patchBetween(audience.shown, this.game.viewFor?.(state, seat)));
      audience.shown = applyPatch(audience.shown, patch);
      const told = all.length > 0 ? this.game.eventsFor?.(state, seat, all) : undefined;
      const events = told?.length ? told : undefined;
      for (const line of audience.lines) line.send({ type: "view", tick, patch, events });
    }
  }
}
