/** The life of a layer's volume. Times are in seconds. */
export interface Envelope {
  readonly attack: number;
  /** How long the fall from the peak to `sustain` takes. Without it, the layer holds its peak. */
  readonly decay?: number;
  /** From 0, the default, to 1. */
  readonly sustain?: number;
  /** The fade once the note has ended. */
  readonly release: number;
}

export interface Filter {
  readonly pass: "low" | "band" | "high";
  readonly hertz: number;
  /** Added to `hertz` in step with the envelope: brass brightens as it swells, and a blast dulls as it dies. */
  readonly swell?: number;
  /** The filter's Q: 0.7, the default, is flat, and 5 rings. */
  readonly resonance?: number;
}

/** A classic shape, noise, a plucked string, or the strengths of the harmonics from the first up. */
export type Wave = "sine" | "triangle" | "square" | "saw" | "noise" | "pluck" | readonly number[];

/** One oscillator, shaped. Instruments and effects are both a few of these, sounded together. */
export interface Layer {
  readonly wave: Wave;
  readonly envelope: Envelope;
  readonly filter?: Filter;
  /** Its share beside the other layers; 1 by default. */
  readonly gain?: number;
  /** A fixed pitch in place of the note's, as for a drum. */
  readonly hertz?: number;
  /** Multiplies the pitch: 2 is an octave up, and 1.004 thickens a unison. */
  readonly ratio?: number;
  /** A fixed length, before the release, in place of the note's. */
  readonly seconds?: number;
  /** Glides from `from` times the pitch to the pitch. Like `vibrato` and `fm`, it leaves noise and plucks alone. */
  readonly sweep?: { readonly from: number; readonly seconds: number };
  /** Grows to its full width over `onset` seconds, so that short notes stay straight. */
  readonly vibrato?: { readonly hertz: number; readonly cents: number; readonly onset?: number };
  /** Modulation by a sine at `ratio` times the pitch, `depth` radians deep, gone in `decay` seconds: bells, metal. */
  readonly fm?: { readonly ratio: number; readonly depth: number; readonly decay: number };
}

export type Instrument = readonly Layer[];

export interface Voice {
  readonly name: string;
  readonly instrument: Instrument;
  /** Its loudest tenth of a second in dB, against the other voices: 0 for the tune, about -10 for what is behind. */
  readonly loudness: number;
  /** How much of it goes to the reverb, from 0, the default, to 1. */
  readonly reverb?: number;
  /** The lowest note on which it builds a chord; `C3` by default. */
  readonly register?: string;
  /**
   * Bars, parted by `|` or by starting a new string. A voice shorter than the track repeats.
   *
   * | write | for |
   * | --- | --- |
   * | `C4` `F#3` `Bb5` | a note, one step long |
   * | `C4:3` | three steps long |
   * | `C4+E4` | notes together |
   * | `C4!` `C4?:2` | accented, soft |
   * | `-` `~` `x` | a rest, the last note held on, a drum stroke |
   * | `1` `3` `5` `8` `10` `12` | that degree of the track's present chord |
   * | `*` | the whole chord, within the octave above `register` |
   *
   * @example ["D4:3 E4 F#4:4 | A4!:6 -:2", "1:2 5:2 *:4 | ~:8"]
   */
  readonly bars: readonly string[];
}

/** A piece of music that loops. */
export interface TrackSource {
  readonly name: string;
  /** Beats a minute. */
  readonly tempo: number;
  readonly beatsPerBar: number;
  /** Lengths are counted in steps: 4 to a beat gives semiquavers, and 3 a lilt. */
  readonly stepsPerBeat: number;
  /**
   * The harmony, in bars as a voice's are; the chords of a bar share it equally. A chord is a root, alone or with
   * `m`, `7`, `m7`, `maj7`, `sus2`, `sus4` or `dim`.
   *
   * @example ["D | G A7 | Bm | Asus4 A"]
   */
  readonly chords?: readonly string[];
  readonly voices: readonly Voice[];
}

/** Sounds once, for its `seconds` or else its attack and decay; or once for each of its `notes`. */
export interface EffectLayer extends Layer {
  /** Seconds from the start of the effect. */
  readonly at?: number;
  /** Written as one bar of a voice, of any length. */
  readonly notes?: string;
  /** Seconds to a step of `notes`; 0.1 by default. */
  readonly step?: number;
}

/** A sound that plays once. */
export interface EffectSource {
  readonly name: string;
  /** Its loudest tenth of a second, in dB below full scale. Tracks average -20. */
  readonly loudness: number;
  /** From 0, the default, to 1. Any reverb adds a tail of up to a second or so. */
  readonly reverb?: number;
  readonly layers: readonly EffectLayer[];
}
