import { type Atlas, createSound, type Sound } from "@gridcade/render-loop";
import { ImageSource } from "excalibur";
import { fetchOk } from "../levels/served-content.js";
import type { Settings } from "../settings/settings.js";
import { followVolume } from "../settings/volume.js";

/** A page's atlas and sounds. Read them once `load` has resolved. */
export interface Assets {
  readonly atlas: Atlas & { readonly image: HTMLImageElement };
  /** Follows the player's volume settings. */
  readonly sound: Sound;
  load(): Promise<void>;
}

/** @throws Error that names the picture. */
export async function loadImage(url: string): Promise<HTMLImageElement> {
  return new ImageSource(url).load().catch(() => Promise.reject(new Error(`the picture ${url} could not be loaded`)));
}

/** From `atlas.png`, `sounds/<name>.wav`, and an `assets.json` that holds `{ atlas, sounds }`: its frames, and those names. */
export function createAssets(settings: Settings): Assets {
  let loaded: Omit<Assets, "load"> | undefined;
  const get = (): Omit<Assets, "load"> => {
    if (!loaded) throw new TypeError("the assets are not loaded yet: await their load()");
    return loaded;
  };
  return {
    get atlas() {
      return get().atlas;
    },
    get sound() {
      return get().sound;
    },
    async load() {
      const [list, image] = await Promise.all([
        fetchOk("assets.json").then((answer) => answer.json()),
        loadImage("atlas.png"),
      ]);
      const names: string[] = list.sounds;
      const sound = createSound({ effects: Object.fromEntries(names.map((name) => [name, `sounds/${name}.wav`])) });
      followVolume(settings, sound);
      loaded = { atlas: { ...list.atlas, image }, sound };
    },
  };
}
