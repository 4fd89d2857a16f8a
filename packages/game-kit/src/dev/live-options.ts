import { defineGame, type ExportedAtlas } from "@gridcade/render-loop";
import { listLevels } from "../start/levels.js";
import type { GameOptions } from "../start/options.js";

export type AnyOptions = GameOptions<unknown, string, unknown, unknown, string>;

/** Differs between two options if a running page cannot go from one to the other. @throws for a bad game or levels. */
export function fixedPartOf(options: AnyOptions): string {
  const { game, setup, levels, sprites, atlases, title, netplay, particles, help, ...others } = options;
  const { name, ticksPerSecond, seats } = defineGame(game);
  const hasLevels = levels !== undefined && listLevels(levels).length > 0;
  return JSON.stringify([name, ticksPerSecond, seats, hasLevels, netplay !== undefined, others], (_, value) =>
    typeof value === "function" ? "a function" : value,
  );
}

/** The options with each function calling the `latest` of its name, so that whoever holds one need not be told. */
export function forwarding(options: AnyOptions, latest: () => AnyOptions, fail: (error: unknown) => void): AnyOptions {
  const { camera, labels } = options;
  return {
    ...options,
    draw: (...given) => latest().draw(...given),
    onEvent: (...given) => latest().onEvent?.(...given),
    drawGhost: (...given) => latest().drawGhost?.(...given),
    labels: labels && ((app) => (latest().labels ?? labels)(app)),
    title(app) {
      const { title = app.name } = latest();
      return typeof title === "function" ? title(app) : title;
    },
    hud(...given) {
      // Preact would take the whole screen down, and the game with it.
      try {
        return latest().hud?.(...given);
      } catch (error) {
        return void fail(error);
      }
    },
    camera: camera && {
      ...camera,
      follow: camera.follow && ((...given) => latest().camera?.follow?.(...given) as never),
      bounds: camera.bounds && ((state) => latest().camera?.bounds?.(state) as never),
    },
  };
}

/** The options with their pictures under addresses that the browser has not seen. */
export function withFreshPictures(options: AnyOptions, time: number): AnyOptions {
  function fresh(address: string): string {
    const url = new URL(address, document.baseURI);
    if (url.origin !== location.origin || url.protocol === "blob:") return address;
    url.searchParams.set("t", String(time));
    return url.href;
  }
  const freshImage = <Image>(image: Image): Image => (typeof image === "string" ? (fresh(image) as Image) : image);
  const freshEach = <Image>(images: Readonly<Record<string, Image>>): Record<string, Image> =>
    Object.fromEntries(Object.entries(images).map(([name, image]) => [name, freshImage(image)]));
  return {
    ...options,
    sprites: freshEach(options.sprites ?? {}),
    atlases: options.atlases?.map((atlas) => {
      const { image, images, meta } = atlas as ExportedAtlas;
      const own = images ? { images: freshEach(images) } : { image: freshImage(image ?? meta?.image) };
      return { ...atlas, ...own } as typeof atlas;
    }),
  };
}
