import { type Atlas, createSound, type Sound } from "@gridcade/render-loop";
import { fetchOk } from "../levels/served-content.js";
import { createDownload, type Download, type SizedFile } from "../loading/download.js";
import type { Settings } from "../settings/settings.js";
import { followVolume } from "../settings/volume.js";

type Page = Atlas & { readonly image: HTMLImageElement };

interface SoundIndex {
  readonly effects: readonly (SizedFile & { readonly name: string })[];
  readonly tracks: readonly { name: string; url: string; start: number; end: number }[];
}

/** A page's art and sound, in parts that are fetched when a screen needs them: give those to `WhenLoaded`. */
export interface Assets {
  /** From `title/index.json`: a lighter copy of the art, which is not fetched once the art has come. */
  readonly titleArt: Download;
  /** From `art/index.json`, which lists atlases, each with the `url` and the `bytes` of its image. */
  readonly art: Download;
  /** From `sounds/index.json`, which lists `effects` and `tracks`. Without them the game is silent. */
  readonly effects: Download;
  /** The art if it has come, or else the title's. */
  readonly atlases: readonly Page[];
  /** The one that has this sprite. */
  atlasOf(sprite: string): Page;
  /** Follows the player's volume settings. */
  readonly sound: Sound;
  /** As `sound.music`, for one of the listed tracks by its name, or for a file's bytes. */
  music(track?: string | Uint8Array): Promise<boolean>;
}

/** @throws Error that names the picture. */
export function loadImage(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: url });
  return new Promise((resolve, reject) => {
    image.addEventListener("load", () => resolve(image));
    image.addEventListener("error", () => reject(new Error(`the picture ${url} could not be loaded`)));
  });
}

export function createAssets(settings: Settings): Assets {
  const pages: { title?: Page[]; art?: Page[] } = {};
  let made: Sound | undefined;
  let soundIndex: SoundIndex | undefined;
  let latestTrack = 0;

  function sound(): Sound {
    if (!made) {
      made = createSound();
      followVolume(settings, made);
    }
    return made;
  }

  function atlases(): Page[] {
    const best = pages.art ?? pages.title;
    if (!best) throw new TypeError("no art is loaded yet: await the load() of art or of titleArt");
    return best;
  }

  const artIn = (folder: "title" | "art"): Download =>
    createDownload(async (fetchFiles) => {
      // Audio may start only at a key or a touch, so it must be there for the one that leaves the title.
      sound();
      if (pages.art) return;
      const index: (Atlas & SizedFile)[] = await (await fetchOk(`${folder}/index.json`)).json();
      const files = await fetchFiles(index);
      pages[folder] = await Promise.all(
        index.map(async (atlas, page) => {
          const blob = new Blob(files.slice(page, page + 1), { type: "image/webp" });
          const image = await loadImage(URL.createObjectURL(blob)).catch(() => {
            throw new Error(`${atlas.url} is not a picture`);
          });
          return { ...atlas, image };
        }),
      );
    });

  async function readSoundIndex(): Promise<SoundIndex> {
    soundIndex ??= (await (await fetchOk("sounds/index.json")).json()) as SoundIndex;
    return soundIndex;
  }

  return {
    titleArt: artIn("title"),
    art: artIn("art"),
    effects: createDownload(
      async (fetchFiles) => {
        const { effects } = await readSoundIndex();
        const files = await fetchFiles(effects);
        const byName = Object.fromEntries(effects.map(({ name }, at) => [name, files[at] as Uint8Array]));
        await sound().load(byName, { skipSilence: true });
      },
      { optional: true },
    ),
    get atlases() {
      return atlases();
    },
    atlasOf(sprite) {
      const page = atlases().find(({ frames }) => sprite in frames);
      if (!page) throw new Error(`no sprite is called "${sprite}"`);
      return page;
    },
    get sound() {
      return sound();
    },
    async music(track) {
      const mine = ++latestTrack;
      if (typeof track !== "string") return sound().music(track);
      sound().music();
      const listed = (await readSoundIndex().catch(() => undefined))?.tracks.find(({ name }) => name === track);
      return listed !== undefined && (mine !== latestTrack || sound().music(listed.url, listed));
    },
  };
}
