import { type Atlas, createSound, type Sound } from "@gridcade/render-loop";
import { effect } from "@preact/signals";
import { fetchOk } from "./served-content.js";
import { settings } from "./settings.js";

interface GameAssets {
  readonly atlas: Atlas & { readonly image: HTMLImageElement };
  /** Follows the player's volume settings. */
  readonly sound: Sound;
}

/** A page is one app, with one set. It is there once `loadAssets` has resolved. */
export let assets: GameAssets;

/** Loads what `asset-build` made for this app. */
export async function loadAssets(): Promise<void> {
  const image = Object.assign(new Image(), { src: "atlas.png" });
  const [list] = await Promise.all([fetchOk("assets.json").then((response) => response.json()), image.decode()]);
  const names: string[] = list.sounds;
  const sound = createSound({ effects: Object.fromEntries(names.map((name) => [name, `sounds/${name}.wav`])) });
  effect(() => {
    const { muted, music, effects } = settings.value;
    // Squared, because the ear hears a slider's middle as nearly full.
    sound.setVolume(
      muted ? { music: 0, effects: 0 } : { music: music * music * 1.5, effects: effects * effects * 1.5 },
    );
  });
  assets = { atlas: { ...list.atlas, image }, sound };
}
