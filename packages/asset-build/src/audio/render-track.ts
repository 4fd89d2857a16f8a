import { within } from "./fault-place.js";
import { amplify, gainFor, removeRumble } from "./loudness.js";
import { createNoise } from "./noise.js";
import type { Note } from "./notation.js";
import { renderLayer } from "./render-layer.js";
import { reverberate } from "./reverb.js";
import { mixInto, SAMPLE_RATE, sampleCount } from "./samples.js";
import { readScore, type Score } from "./score.js";
import type { Instrument, TrackSource } from "./sound-source.js";

/** Every track has this RMS, in dB: none is louder than the last, and effects have room above it. */
const TRACK_LOUDNESS = -20;
/** A breath before the next note, so that a repeated note is heard twice. */
const BREATH = 0.025;
/** How far a note's strength strays. Notes that are all alike sound like a machine. */
const UNEVENNESS = 0.08;

function timingOf(track: TrackSource): { score: Score; stepSeconds: number; length: number } {
  if (!(track.tempo > 0)) throw new Error(`its tempo must be above 0, not ${track.tempo}`);
  const score = readScore(track);
  const stepSeconds = 60 / track.tempo / track.stepsPerBeat;
  return { score, stepSeconds, length: sampleCount(score.steps * stepSeconds) };
}

/** In samples, without the work of rendering it. */
export function trackLength(track: TrackSource): number {
  return within(`track "${track.name}"`, () => timingOf(track).length);
}

/** One pass of a track. Whatever still rings at its end is heard at its start, so it loops with no seam. */
export function renderTrack(track: TrackSource): Float32Array {
  return within(`track "${track.name}"`, () => {
    const { score, stepSeconds, length } = timingOf(track);
    const dry = new Float32Array(length);
    const sent = new Float32Array(length);
    const part = new Float32Array(length);
    for (const [seed, { voice, notes }] of score.parts.entries()) {
      within(`voice "${voice.name}"`, () => {
        play(part.fill(0), voice.instrument, notes, { stepSeconds, seed });
        const gain = gainFor(part, voice.loudness);
        mixInto(dry, part, 0, gain);
        if (voice.reverb) mixInto(sent, part, 0, gain * voice.reverb);
      });
    }

    // Reverb and filter are linear, so to fold their tails onto the start is the same as to have played for ever.
    const rungOut = reverberate(sent);
    mixInto(rungOut, dry, 0, 1);
    removeRumble(rungOut);
    const loop = new Float32Array(length);
    mixInto(loop, rungOut, 0, 1);
    amplify(loop, gainFor(loop, TRACK_LOUDNESS, length / SAMPLE_RATE));
    return loop;
  });
}

function play(
  part: Float32Array,
  instrument: Instrument,
  notes: readonly Note[],
  { stepSeconds, seed }: { stepSeconds: number; seed: number },
): void {
  const stray = createNoise(seed);
  // Music repeats its notes, so rendering each only once saves most of the work.
  const rendered = new Map<string, Float32Array>();
  for (const { start, steps, pitches, strength } of notes) {
    const seconds = Math.max(steps * stepSeconds - BREATH, (steps * stepSeconds) / 2);
    for (const pitch of pitches) {
      const key = `${pitch}:${steps}`;
      const sound = rendered.get(key) ?? renderNote(instrument, pitch, seconds);
      rendered.set(key, sound);
      mixInto(part, sound, sampleCount(start * stepSeconds), strength * (1 + UNEVENNESS * stray()));
    }
  }
}

function renderNote(instrument: Instrument, pitch: number | undefined, seconds: number): Float32Array {
  const layers = instrument.map((layer, i) => renderLayer(layer, { pitch, seconds, seed: 128 * i + (pitch ?? 0) }));
  const sound = new Float32Array(Math.max(0, ...layers.map((layer) => layer.length)));
  for (const layer of layers) mixInto(sound, layer, 0, 1);
  return sound;
}
