import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ViteHotContext } from "vite/types/hot.js";
import type { App } from "../app/app.js";
import { PICTURE_CHANGED } from "./events.js";
import { type AnyOptions, fixedPartOf, forwarding, withFreshPictures } from "./live-options.js";
import type { Workbench } from "./workbench.js";

/** What only a module that Vite itself serves can do. */
export interface DevServer {
  readonly hot: Pick<ViteHotContext, "on">;
  load(url: string): Promise<Record<string, unknown>>;
}

export interface HotReload {
  start(options: AnyOptions, launch: (latest: ReadonlySignal<AnyOptions>) => Promise<App>): Promise<App>;
  accepted(module: object | undefined, url: string): boolean;
}

const NOT_LOADED = "The edit could not be loaded.";

interface Running {
  readonly started: Promise<App>;
  readonly fixedPart: string;
  readonly given: Signal<AnyOptions>;
  readonly latest: Signal<AnyOptions>;
}

/** An edit runs the page's call of `startGame` again. This hands its options to the game that is running. */
export function createHotReload({ hot, load }: DevServer, bench: Workbench<unknown>): HotReload {
  const { fault, fail } = bench;
  let running: Running | undefined;
  /** Once its screens are up. */
  let app: App | undefined;
  let failedToStart = false;
  let picturesChangedAt: number | undefined;
  const update = { time: 0, reachedGame: false, failed: false };

  function revise({ given, latest }: Running, options: AnyOptions): void {
    const shown = picturesChangedAt ? withFreshPictures(options, picturesChangedAt) : options;
    batch(() => {
      fault.value = undefined;
      if (app) app.failure.value = undefined;
      given.value = options;
      latest.value = forwarding(shown, () => given.value, fail);
    });
  }

  function launchFirst(options: AnyOptions, launch: Parameters<HotReload["start"]>[1]): Promise<App> {
    const given = signal(options);
    const latest = signal(forwarding(options, () => given.value, fail));
    running = { fixedPart: fixedPartOf(options), given, latest, started: launch(latest) };
    return running.started.then((made) => {
      if (made.failure.peek()) failedToStart = true;
      else app = made;
      bench.notify = made.notify;
      return made;
    });
  }

  // Code that failed when the page was loaded has left nothing to swap an edit into.
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, () => (failedToStart ||= !app));
  hot.on("vite:beforeUpdate", ({ updates }) => {
    if (failedToStart && !app) location.reload();
    Object.assign(update, { time: updates[0]?.timestamp, reachedGame: false, failed: false });
  });
  hot.on("vite:error", ({ err }) => {
    if (update.failed) fault.value = err.message;
  });
  hot.on(PICTURE_CHANGED, () => {
    picturesChangedAt = Date.now();
    if (app && running) revise(running, running.given.peek());
    else if (failedToStart) location.reload();
  });

  return {
    async start(options, launch) {
      update.reachedGame = true;
      if (!running) return launchFirst(options, launch);
      try {
        if (fixedPartOf(options) === running.fixedPart) revise(running, options);
        else location.reload();
      } catch (error) {
        fault.value = undefined;
        fail(error);
      }
      return running.started;
    },
    accepted(module, url) {
      if (module) return update.reachedGame;
      update.failed = true;
      fault.value = NOT_LOADED;
      // Vite only logs why. A module that has failed throws the same again, and does not run.
      load(Object.assign(new URL(url), { search: `t=${update.time}` }).href).catch((error) => {
        if (fault.peek() !== NOT_LOADED) return;
        fault.value = undefined;
        fail(error);
      });
      return true;
    },
  };
}
