import { renderEffect } from "./render-effect.js";
import type { EffectSource } from "./sound-source.js";
import { encodeWav } from "./wav.js";

/** The WAV file of one effect, for a build that writes its own files. */
export function effectWav(effect: EffectSource): Uint8Array {
  return encodeWav(renderEffect(effect));
}
