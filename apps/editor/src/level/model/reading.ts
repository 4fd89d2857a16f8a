import { type Diagnostic, type Level, layoutBoard, parseTdl } from "@gridcade/tdl-parser";
import { type Outline, outlineTdl } from "@gridcade/tdl-parser/internal";

/** Above these sizes, parsing on each key press would stall the page. */
export const LIMITS = { characters: 100_000, steps: 10_000, monsters: 2000, waves: 200 } as const;

/** What is known of a text at once, on each change. */
export interface Reading {
  readonly text: string;
  /** None past the limit of characters, or with more errors than are listed: reading past each one is slow. */
  readonly outline?: Outline;
  /** None for a text that has errors, or is huge. */
  readonly level?: Level;
  /** The diagnostics of a text that has errors. The check would add nothing to them. */
  readonly faults?: readonly Diagnostic[];
  /** Past the limit of characters or of steps: it is edited as text alone, and checked in a worker. */
  readonly huge: boolean;
}

export function readLevel(text: string): Reading {
  if (text.length > LIMITS.characters) return { text, huge: true };
  const { level, diagnostics } = parseTdl(text);
  if (!level) {
    const riddled = diagnostics.some(({ code, severity }) => code === "too-many-diagnostics" && severity === "error");
    return { text, outline: riddled ? undefined : outlineTdl(text), faults: diagnostics, huge: false };
  }
  const huge = layoutBoard(level).steps > LIMITS.steps;
  return { text, outline: outlineTdl(text), level: huge ? undefined : level, huge };
}

export function fitsTimeline({ waves }: Level): boolean {
  return waves.length <= LIMITS.waves && waves.reduce((all, wave) => all + wave.length, 0) <= LIMITS.monsters;
}
