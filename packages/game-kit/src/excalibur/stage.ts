import type { Art, View, ViewOptions } from "@gridcade/render-loop";
import { createEngine, createView, type ExcaliburView } from "@gridcade/render-loop/excalibur";
import { effect } from "@preact/signals";
import { type Engine, Scene } from "excalibur";
import { devHooks } from "../session/dev-hooks.js";
import type { ViewMaker } from "../session/picture.js";

export interface StageOptions extends Pick<ViewOptions<never>, "size" | "background" | "font" | "pixelArt"> {
  /** Asked for whenever a view is made, so it may have been loaded since. */
  readonly art?: () => Art;
}

/** A view on one of the stage's scenes. Give `scene.camera` to `createCamera` as its `holder`. */
export type StageView<State> = ExcaliburView<State> & { readonly scene: Scene; readonly asleep: boolean };

/** One Excalibur engine, on one canvas, for all of an app's screens. `ViewCanvas` puts that canvas in the page. */
export interface Stage {
  /** Made when it is first needed. */
  readonly engine: Engine;
  /**
   * For a session's or the replay viewer's `view`. The engine goes to the scene of this name when the view is made, and
   * back to the one before when it is disposed of.
   */
  scene<State>(name: "title" | "play" | "replay" | (string & {})): ViewMaker<State, StageView<State>>;
}

/** Loads a view's art again whenever a signal that it reads has changed, as an edit in development does. */
function followArt(art: () => Art, view: Pick<View<never>, "load">, fail: (error: unknown) => void): () => void {
  let isFirst = true;
  return effect(() => {
    const latest = art();
    if (!isFirst) view.load(latest).catch(fail);
    isFirst = false;
  });
}

/** @example const stage = createStage({ size: { width: 480, height: 360 }, art: () => ({ sprites: { bee: "bee.png" } }) }); */
export function createStage({ art, size, background = "#000", font, pixelArt = false }: StageOptions = {}): Stage {
  let made: Engine | undefined;
  /** The scenes that have a view. The last is on show, and the others sleep. */
  const open: { readonly name: string }[] = [];
  let moving: Promise<unknown> = Promise.resolve();

  function engine(): Engine {
    if (!made) {
      made = createEngine(document.createElement("canvas"), { background, pixelArt });
      moving = made.start();
    }
    return made;
  }

  function showLast(): void {
    moving = moving.then(async () => {
      const { clock, currentSceneName } = engine();
      const last = open.at(-1);
      // With nothing to show, no frame is asked for.
      if (!last) return clock.stop();
      if (currentSceneName !== last.name) await engine().goToScene(last.name);
      if (!clock.isRunning) clock.start();
    });
  }

  return {
    get engine() {
      return engine();
    },
    scene: (name) => (draw) => {
      if (!engine().scenes[name]) engine().addScene(name, new Scene());
      const scene = engine().director.getSceneInstance(name) as Scene;
      const view = createView({
        ...art?.(),
        engine: engine(),
        scene,
        size,
        background,
        font,
        pixelArt,
        // A camera that follows has moved by the time that the drawing asks for it.
        sceneCamera: false,
        draw,
      });
      const stopFollowing = art && devHooks && followArt(art, view, devHooks.fail);
      const place = { name };
      open.push(place);
      showLast();
      const dispose = (): void => {
        stopFollowing?.();
        view.dispose();
        if (open.includes(place)) open.splice(open.indexOf(place), 1);
        showLast();
      };
      return Object.create(view, {
        scene: { value: scene },
        asleep: { get: () => open.at(-1) !== place },
        dispose: { value: dispose },
      });
    },
  };
}
