const NATURALS = "C.D.EF.G.A.B";

/** Semitones above C for a name with no octave, such as `F#`. */
export function pitchClass(name: string): number {
  const accidental = name[1] === "#" ? 1 : name[1] === "b" ? -1 : 0;
  return NATURALS.indexOf(name.charAt(0)) + accidental;
}

/** The MIDI number of a note such as `Bb3`. */
export function parsePitch(text: string): number {
  if (!/^[A-G][#b]?[0-8]$/.test(text)) throw new Error(`"${text}" is not a note: write it as C4, F#3 or Bb5`);
  return pitchClass(text) + 12 * (Number(text.at(-1)) + 1);
}

export function hertzOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}
