import { pitchClass } from "./pitch.js";

export interface Chord {
  /** Semitones above C. */
  readonly root: number;
  /** Semitones above the root. */
  readonly intervals: readonly number[];
}

const QUALITIES: ReadonlyMap<string, readonly number[]> = new Map([
  ["", [0, 4, 7]],
  ["m", [0, 3, 7]],
  ["7", [0, 4, 7, 10]],
  ["m7", [0, 3, 7, 10]],
  ["maj7", [0, 4, 7, 11]],
  ["sus2", [0, 2, 7]],
  ["sus4", [0, 5, 7]],
  ["dim", [0, 3, 6]],
]);

const DEGREES: readonly string[] = ["1", "3", "5", "8", "10", "12"];

export function parseChord(text: string): Chord {
  const [, root, quality = ""] = /^([A-G][#b]?)(.*)$/.exec(text) ?? [];
  const intervals = QUALITIES.get(quality);
  if (!root || !intervals) throw new Error(`"${text}" is not a chord: write it as C, F#m, Bb7 or Asus4`);
  return { root: pitchClass(root), intervals };
}

export function isChordTone(text: string): boolean {
  return text === "*" || DEGREES.includes(text);
}

/** The pitches that a degree, or `*`, stands for, none of them below `register`. */
export function chordTones(text: string, { root, intervals }: Chord, register: number): number[] {
  const lowest = (semitones: number): number => register + ((((semitones - register) % 12) + 12) % 12);
  // Folding every chord into the same octave picks the inversions that move least.
  if (text === "*") return intervals.map((interval) => lowest(root + interval));
  const degree = DEGREES.indexOf(text);
  return [lowest(root) + (intervals[degree % 3] as number) + (degree < 3 ? 0 : 12)];
}
