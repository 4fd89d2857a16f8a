import type { Level } from "@gridcade/tdl-parser";
import {
  ENDLESS,
  type EndlessNumbers,
  HARD,
  type HardNumbers,
  NUMBERS,
  type Numbers,
  SPELL_NUMBERS,
  SPELLS,
  type Spell,
  type SpellNumbers,
} from "./numbers.js";

/** Each option is off when it is absent, and then leaves no mark on the state. */
export interface Setup {
  readonly level: Level;
  readonly numbers: Numbers;
  readonly spells?: Partial<SpellNumbers>;
  readonly hard?: HardNumbers;
  readonly endless?: EndlessNumbers;
  /** The latest orders are kept, and can be undone. */
  readonly undo?: true;
  /** Each tower's damage is counted. */
  readonly tally?: true;
}

export interface Options {
  readonly spells?: readonly Spell[];
  readonly hard?: boolean;
  readonly endless?: boolean;
  readonly undo?: boolean;
  readonly tally?: boolean;
}

/** With no options, a level plays as its file says. */
export function setupFor(level: Level, { spells = [], hard, endless, undo, tally }: Options = {}): Setup {
  return {
    level,
    numbers: NUMBERS,
    ...(spells.length > 0 && { spells: Object.fromEntries(spells.map((spell) => [spell, SPELL_NUMBERS[spell]])) }),
    ...(hard && { hard: HARD }),
    ...(endless && { endless: ENDLESS }),
    ...(undo && { undo }),
    ...(tally && { tally }),
  };
}

export function spellsOf({ spells }: Pick<Setup, "spells">): Spell[] {
  return SPELLS.filter((spell) => spells?.[spell]);
}

/** A setup's numbers, and the game's own for the same options. */
export function comparedNumbers(setup: Setup): [given: unknown, usual: unknown] {
  const tableOf = ({ level: _, numbers, undo: __, tally: ___, ...options }: Setup): unknown => ({
    ...numbers,
    ...options,
  });
  const usual = setupFor(setup.level, { spells: spellsOf(setup), hard: !!setup.hard, endless: !!setup.endless });
  return [tableOf(setup), tableOf(usual)];
}
