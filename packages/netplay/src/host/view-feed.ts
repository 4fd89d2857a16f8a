import type { CheckedGame } from "../game.js";
import { applyPatch, type Patch, patchBetween } from "../protocol/patch.js";
import type { Feed } from "./feed.js";
import type { Line } from "./player.js";

interface Audience {
  readonly lines: Set<Line>;
  /** What they hold. It is a copy, as a view may share parts with the state, which changes in place. */
  shown: unknown;
}

const copyOf = <Value>(value: Value): Value => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

/** A page needs a new view for each tick. The host has hundreds of them to keep, so it makes no more than has changed. */
function patchInPlace(shown: unknown, patch: Patch | undefined): unknown {
  if (Array.isArray(patch) && patch.length === 1) return copyOf(patch[0]);
  if (typeof patch !== "object" || patch === null || Array.isArray(patch)) return applyPatch(shown, patch);
  const members = shown as Record<string, unknown>;
  for (const key in patch) {
    const value = patchInPlace(members[key], (patch as Record<string, Patch>)[key]);
    if (value === undefined) delete members[key];
    else members[key] = value;
  }
  return shown;
}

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
      const patch = patchBetween(audience.shown, this.game.viewFor?.(state, seat));
      audience.shown = patchInPlace(audience.shown, patch);
      const told = all.length > 0 ? this.game.eventsFor?.(state, seat, all) : undefined;
      const events = told?.length ? told : undefined;
      for (const line of audience.lines) line.send({ type: "view", tick, patch, events });
    }
  }
}
