import { sampleCount } from "./samples.js";
import type { Envelope } from "./sound-source.js";

/** Any quicker start or stop is heard as a click. */
const SHORTEST_ATTACK = 0.001;
const SHORTEST_RELEASE = 0.005;

/** The volume at each sample of a note held for `seconds`, and of its release. It starts and ends at zero. */
export function traceEnvelope({ attack, decay, sustain = 0, release }: Envelope, seconds: number): Float32Array {
  const rise = sampleCount(Math.max(attack, SHORTEST_ATTACK));
  const held = sampleCount(seconds);
  const fade = sampleCount(Math.max(release, SHORTEST_RELEASE));
  const fall = decay === undefined ? 1 : Math.exp(-4 / sampleCount(decay));
  const levels = new Float32Array(held + fade);
  let excess = 1 - sustain;
  for (let i = 0; i < levels.length; i++) {
    if (i > rise) excess *= fall;
    const level = i < rise ? i / rise : sustain + excess;
    const left = i < held ? 1 : (levels.length - 1 - i) / fade;
    levels[i] = level * left * left;
  }
  return levels;
}
