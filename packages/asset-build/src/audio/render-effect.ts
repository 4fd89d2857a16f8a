import { within } from "./fault-place.js";
import { amplify, gainFor, removeRumble } from "./loudness.js";
import { appendBar, type Note } from "./notation.js";
import { renderLayer } from "./render-layer.js";
import { reverberate } from "./reverb.js";
import { mixInto, sampleCount } from "./samples.js";
import type { EffectLayer, EffectSource } from "./sound-source.js";

interface Stroke {
  readonly offset: number;
  readonly strength: number;
  readonly sound: Float32Array;
}

/** A tail is cut once it stays below this, about -60 dB. */
const INAUDIBLE = 0.001;
const FADE_SECONDS = 0.01;

/** An effect at the loudness it asks for. It starts and ends at zero. */
export function renderEffect(effect: EffectSource): Float32Array {
  return within(`effect "${effect.name}"`, () => {
    const strokes = effect.layers.flatMap((layer, i) => within(`layer ${i + 1}`, () => strokesOf(layer, i)));
    if (strokes.length === 0) throw new Error("it has nothing to sound");
    const end = Math.max(...strokes.map(({ offset, sound }) => offset + sound.length));
    const dry = new Float32Array(end + sampleCount(FADE_SECONDS));
    for (const { sound, offset, strength } of strokes) mixInto(dry, sound, offset, strength);

    const mix = effect.reverb ? withReverb(dry, effect.reverb) : dry;
    removeRumble(mix);
    amplify(mix, gainFor(mix, effect.loudness));
    return trimTail(mix);
  });
}

function strokesOf(layer: EffectLayer, seed: number): Stroke[] {
  const { at = 0, step = 0.1, envelope } = layer;
  if (layer.notes === undefined) {
    const seconds = envelope.attack + (envelope.decay ?? 0);
    return [{ offset: sampleCount(at), strength: 1, sound: renderLayer(layer, { seconds, seed }) }];
  }
  const notes: Note[] = [];
  appendBar(notes, layer.notes);
  return notes.flatMap(({ start, steps, pitches, strength }) =>
    pitches.map((pitch) => ({
      offset: sampleCount(at + start * step),
      strength,
      sound: renderLayer(layer, { pitch, seconds: steps * step, seed: seed + 128 * start }),
    })),
  );
}

function withReverb(dry: Float32Array, amount: number): Float32Array {
  const mix = reverberate(dry).map((sample) => sample * amount);
  mixInto(mix, dry, 0, 1);
  return mix;
}

function trimTail(samples: Float32Array): Float32Array {
  const fade = sampleCount(FADE_SECONDS);
  const trimmed = samples.slice(0, samples.findLastIndex((sample) => Math.abs(sample) > INAUDIBLE) + 1 + fade);
  return trimmed.map((sample, i) => sample * Math.min(1, (trimmed.length - 1 - i) / fade));
}
