import { traceEnvelope } from "./envelope.js";
import { applyFilter } from "./filter.js";
import { createNoise } from "./noise.js";
import { oscillate } from "./oscillator.js";
import { hertzOf } from "./pitch.js";
import { pluck } from "./plucked-string.js";
import type { Layer } from "./sound-source.js";

/** One note on one layer, with its release. */
export function renderLayer(layer: Layer, note: { pitch?: number; seconds: number; seed: number }): Float32Array {
  const levels = traceEnvelope(layer.envelope, layer.seconds ?? note.seconds);
  const samples = new Float32Array(levels.length);
  const noise = createNoise(note.seed);
  if (layer.wave === "noise") {
    for (let i = 0; i < samples.length; i++) samples[i] = noise();
  } else {
    const written = layer.hertz ?? (note.pitch === undefined ? undefined : hertzOf(note.pitch));
    if (written === undefined) throw new Error("a layer that is not noise needs a note, or its own hertz");
    const hertz = written * (layer.ratio ?? 1);
    if (layer.wave === "pluck") pluck(samples, hertz, noise);
    else oscillate(samples, layer.wave, hertz, layer);
  }
  if (layer.filter) applyFilter(samples, layer.filter, levels);
  const gain = layer.gain ?? 1;
  for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] as number) * (levels[i] as number) * gain;
  return samples;
}
