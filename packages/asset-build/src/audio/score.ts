import { type Chord, chordTones, isChordTone, parseChord } from "./chord.js";
import { within } from "./fault-place.js";
import { appendBar, endOf, type Note, type PitchReader, words } from "./notation.js";
import { parsePitch } from "./pitch.js";
import type { TrackSource, Voice } from "./sound-source.js";

/** A track with its repeats written out and its chord degrees turned into pitches. */
export interface Score {
  readonly steps: number;
  readonly parts: readonly { readonly voice: Voice; readonly notes: readonly Note[] }[];
}

export function readScore(track: TrackSource): Score {
  const stepsPerBar = track.beatsPerBar * track.stepsPerBeat;
  const chordBars = splitBars(track.chords ?? []);
  const barCount = Math.max(chordBars.length, ...track.voices.map((voice) => splitBars(voice.bars).length));
  if (barCount === 0) throw new Error("it has no bars");

  const harmony: Chord[][] = [];
  if (track.chords) {
    within("chords", () => forEachBar(chordBars, barCount, (bar) => harmony.push(words(bar).map(parseChord))));
  }
  const chordAt = (step: number): Chord | undefined => {
    // A bar that is too long may run off the end; its length is the fault to report.
    const chords = harmony[Math.floor(step / stepsPerBar) % barCount] ?? [];
    return chords[Math.floor(((step % stepsPerBar) * chords.length) / stepsPerBar)];
  };

  const readVoice = (voice: Voice): Note[] => {
    const register = parsePitch(voice.register ?? "C3");
    const read: PitchReader = (name, step) => {
      if (!isChordTone(name)) return [parsePitch(name)];
      const chord = chordAt(step);
      if (!chord) throw new Error(`"${name}" needs a chord, and the track's chords have none here`);
      return chordTones(name, chord, register);
    };
    const notes: Note[] = [];
    forEachBar(splitBars(voice.bars), barCount, (bar) => {
      const start = endOf(notes);
      appendBar(notes, bar, read);
      const steps = endOf(notes) - start;
      if (steps !== stepsPerBar) throw new Error(`"${bar}" lasts ${steps} steps, not ${stepsPerBar}`);
    });
    return notes;
  };

  return {
    steps: barCount * stepsPerBar,
    parts: track.voices.map((voice) => ({ voice, notes: within(`voice "${voice.name}"`, () => readVoice(voice)) })),
  };
}

function splitBars(lines: readonly string[]): string[] {
  return lines.flatMap((line) => line.split("|")).map((bar) => bar.trim());
}

function forEachBar(bars: readonly string[], barCount: number, visit: (bar: string) => void): void {
  if (barCount % bars.length !== 0) throw new Error(`${bars.length} bars do not repeat evenly into ${barCount}`);
  for (let i = 0; i < barCount; i++) within(`bar ${i + 1}`, () => visit(bars[i % bars.length] as string));
}
