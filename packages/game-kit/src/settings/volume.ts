import type { Sound } from "@gridcade/render-loop";
import { effect } from "@preact/signals";
import type { Settings } from "./settings.js";

/** Keeps a sound at the player's volumes. Returns the function that stops it. */
export function followVolume(settings: Settings, sound: Sound): () => void {
  return effect(() => {
    const { muted, music, effects } = settings.current.value;
    // Squared, because the ear hears a slider's middle as nearly full.
    const gain = (volume: number): number => (muted ? 0 : volume * volume * 1.5);
    sound.setVolume({ music: gain(music), effects: gain(effects) });
  });
}
