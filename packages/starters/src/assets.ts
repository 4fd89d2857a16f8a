import { effectWav } from "@gridcade/asset-build/effect";
import type { EffectSource } from "@gridcade/asset-build/sources";
import { platformerArt } from "./art/platformer/index.js";
import { topDownArt } from "./art/top-down/index.js";
import { PLATFORMER_EFFECTS } from "./sound/platformer.js";
import { TOP_DOWN_EFFECTS } from "./sound/top-down.js";

/** A template's pictures and sounds, by their path in the new project. Every build gives the same bytes. */
export function assetsOf(template: "platformer" | "top-down"): Record<string, Uint8Array | string> {
  return template === "platformer"
    ? { ...platformerArt(), ...sounds(PLATFORMER_EFFECTS) }
    : { ...topDownArt(), ...sounds(TOP_DOWN_EFFECTS) };
}

function sounds(effects: readonly EffectSource[]): Record<string, Uint8Array> {
  return Object.fromEntries(effects.map((effect) => [`sounds/${effect.name}.wav`, effectWav(effect)]));
}
