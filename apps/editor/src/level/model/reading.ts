import { type Level, layoutBoard, type Outline, outlineTdl, parseTdl } from "@gridcade/tdl-parser";

/** Past these, the work for one key press would stall the page. */
export const LIMITS = { characters: 100_000, steps: 10_000, monsters: 2000, waves: 200 } as const;

/** What is known of a text at once, on each change. */
export interface Reading {
  readonly text: string;
  /** None past the limit of characters. */
  readonly outline?: Outline;
  /** None for a text that has errors, or is huge. */
  readonly level?: Level;
  /** Past the limit of characters or of steps: it is edited as text alone, and checked in a worker. */
  readonly huge: boolean;
}

export function readLevel(text: string): Reading {
  if (text.length > LIMITS.characters) return { text, huge: true };
  const { level } = parseTdl(text);
  const huge = level !== undefined && layoutBoard(level).steps > LIMITS.steps;
  return { text, outline: outlineTdl(text), level: huge ? undefined : level, huge };
}

export function fitsTimeline({ waves }: Level): boolean {
  return waves.length <= LIMITS.waves && waves.reduce((all, wave) => all + wave.length, 0) <= LIMITS.monsters;
}
