import { parsePitch } from "./pitch.js";

/** A note, a chord, a stroke or a rest. Times are in steps. */
export interface Note {
  readonly start: number;
  steps: number;
  /** MIDI numbers: none for a rest, and one `undefined` for a drum stroke. */
  readonly pitches: readonly (number | undefined)[];
  readonly strength: number;
}

/** Gives the pitches that a name stands for at a step. */
export type PitchReader = (name: string, step: number) => number[];

const STRENGTHS: Readonly<Record<string, number>> = { "!": 1.35, "?": 0.55 };

export function words(text: string): string[] {
  return text.split(/\s+/).filter((word) => word !== "");
}

export function endOf(notes: readonly Note[]): number {
  const last = notes.at(-1);
  return last ? last.start + last.steps : 0;
}

/** Reads one bar onto the end of `notes`, since a tie may reach back over the bar line. */
export function appendBar(notes: Note[], bar: string, read: PitchReader = (name) => [parsePitch(name)]): void {
  for (const word of words(bar)) {
    const [, names, mark = "", length = "1"] = /^([^:!?]+)([!?])?(?::([1-9]\d*))?$/.exec(word) ?? [];
    if (!names) throw new Error(`cannot read "${word}": write a note, then ! or ?, then whole steps, as in C4!:2`);
    const steps = Number(length);
    if (names === "~") {
      const held = notes.at(-1);
      if (!held) throw new Error(`"${word}" has no note before it to hold`);
      held.steps += steps;
      continue;
    }
    const start = endOf(notes);
    const pitches = names === "-" ? [] : names === "x" ? [undefined] : names.split("+").flatMap((n) => read(n, start));
    notes.push({ start, steps, pitches, strength: STRENGTHS[mark] ?? 1 });
  }
}
