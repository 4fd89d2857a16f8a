import { effectWav } from "@gridcade/asset-build/effect";
import type { EffectSource } from "@gridcade/asset-build/sources";
import { GEM } from "./art/gem.js";
import { platformerArt } from "./art/platformer/index.js";
import { spriteFiles } from "./art/sprite-sheet.js";
import { topDownArt } from "./art/top-down/index.js";
import { PALETTE } from "./art/top-down/palette.js";
import { PLATFORMER_EFFECTS } from "./sound/platformer.js";
import { TOP_DOWN_EFFECTS } from "./sound/top-down.js";

/** A template's pictures and sounds, by their path in the new project. Every build gives the same bytes. */
export function assetsOf(template: "platformer" | "top-down" | "blank"): Record<string, Uint8Array | string> {
  if (template === "blank") {
    const coin = TOP_DOWN_EFFECTS.filter(({ name }) => name === "gem").map((effect) => ({ ...effect, name: "coin" }));
    return { "art/icon.png": spriteFiles({ gem: GEM }, PALETTE)["art/icon.png"] as Uint8Array, ...sounds(coin) };
  }
  return template === "platformer"
    ? { ...platformerArt(), ...sounds(PLATFORMER_EFFECTS) }
    : { ...topDownArt(), ...sounds(TOP_DOWN_EFFECTS) };
}

function sounds(effects: readonly EffectSource[]): Record<string, Uint8Array> {
  return Object.fromEntries(effects.map((effect) => [`sounds/${effect.name}.wav`, effectWav(effect)]));
}
