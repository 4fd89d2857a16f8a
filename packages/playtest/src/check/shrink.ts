import { isSameJson } from "../same-json.js";
import { playable } from "./playable.js";
import type { Rules } from "./rules.js";
import { type Commands, type Script, WAIT } from "./script.js";

/** Plays a script, and tells what it shows of one fault, if anything. */
export type Probe<Shown extends { readonly tick: number }> = (script: Script) => Shown | undefined;

export interface Shrunk<Shown> {
  readonly script: Script;
  readonly shown: Shown;
}

/**
 * Delta debugging: drops ticks, turns inputs into waiting or the input before, and drops single commands, for as
 * long as the fault still shows and `allowance` lasts. If `moves` offered all of the play, it offers all of
 * the result.
 */
export function shrink<Shown extends { readonly tick: number }>(
  rules: Rules,
  whole: Shrunk<Shown>,
  probe: Probe<Shown>,
  allowance: number,
): Shrunk<Shown> {
  const limit = rules.spent + allowance;
  const { seed } = whole.script;
  let [ticks, shown] = cutShort(whole.script.ticks, whole.shown);
  const keepsToMoves = rules.game.moves !== undefined && isSameJson(playable(rules, { seed, ticks }, true), ticks);
  const hasTime = (): boolean => rules.spent < limit;

  /** What comes after the fault's tick is dropped, unless it is needed, as by a fork that plays ahead. */
  function cutShort(all: readonly Commands[], seen: Shown): [readonly Commands[], Shown] {
    const cut = all.slice(0, seen.tick);
    const again = cut.length < all.length ? probe({ seed, ticks: cut }) : undefined;
    return again ? cutShort(cut, again) : [all, seen];
  }

  function accept(given: readonly Commands[]): boolean {
    const candidate = playable(rules, { seed, ticks: given }, keepsToMoves);
    const again = probe({ seed, ticks: candidate });
    const shorter = again && cutShort(candidate, again);
    if (!shorter || !isSimpler(shorter[0], ticks)) return false;
    [ticks, shown] = shorter;
    return true;
  }

  /** A large state is not sampled on every tick, so the fault may be older than it seems. */
  function findFirstTick(): void {
    let clean = -1;
    for (let tick = ticks.length - 1; tick > clean; tick = (clean + ticks.length) >> 1) {
      const cut = ticks.slice(0, tick);
      const again = probe({ seed, ticks: cut });
      if (again) [ticks, shown] = cutShort(cut, again);
      else clean = tick;
    }
  }

  /** Fewer different inputs are easier to read, and leave more ticks that can be dropped. */
  function tryOneInput(): void {
    const counts = new Map<string, number>();
    for (const commands of ticks) {
      const text = JSON.stringify(commands);
      counts.set(text, (counts.get(text) ?? 0) + 1);
    }
    const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 4);
    if (accept(ticks.map(() => WAIT)) || counts.size < 2) return;
    for (const [text] of commonest) if (hasTime() && accept(Array(ticks.length).fill(JSON.parse(text)))) return;
  }

  function sweep(size: number): void {
    for (let at = 0; at < ticks.length && hasTime(); ) {
      if (accept(ticks.toSpliced(at, size))) continue;
      for (const filler of new Set([WAIT, ticks[at - 1] ?? WAIT])) {
        const filled = [...ticks].fill(filler, at, at + size);
        if (isSimpler(filled, ticks) && accept(filled)) break;
      }
      at += size;
    }
  }

  /** A step and the step back are dropped together wherever they stand, or not at all. */
  function dropDetours(): void {
    for (const size of [2, 3, 4])
      for (let at = 0; at + size < ticks.length && hasTime(); ) if (!accept(ticks.toSpliced(at, size))) at++;
  }

  function dropCommands(): void {
    for (let at = 0; at < ticks.length; at++) {
      for (let which = (ticks[at]?.length ?? 0) - 1; which >= 0 && hasTime(); which--) {
        const commands = ticks[at] ?? WAIT;
        if (commands.length > 1) accept(ticks.with(at, commands.toSpliced(which, 1)));
      }
    }
  }

  findFirstTick();
  tryOneInput();
  for (let before: unknown; before !== ticks && hasTime(); ) {
    before = ticks;
    for (let size = 1 << (31 - Math.clz32(ticks.length || 1)); size >= 1; size >>= 1) sweep(size);
    dropCommands();
    if (before === ticks) dropDetours();
  }
  findFirstTick();
  return { script: { seed, ticks }, shown };
}

/** By runs of one input, then by commands, and then by ticks. */
function isSimpler(a: readonly Commands[], b: readonly Commands[]): boolean {
  const runs = (ticks: readonly Commands[]): number =>
    ticks.filter((commands, at) => commands.length > 0 && !isSameJson(commands, ticks[at - 1])).length;
  const count = (ticks: readonly Commands[]): number => ticks.reduce((sum, { length }) => sum + length, 0);
  return (runs(a) - runs(b) || count(a) - count(b) || a.length - b.length) < 0;
}
