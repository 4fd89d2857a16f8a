import { type Engine, ExcaliburGraphicsContextWebGL, type Scene } from "excalibur";
import { watchContext } from "../backend/context-loss.js";
import { gatedClock } from "../backend/gated-clock.js";
import { MarkSurface } from "../backend/mark-surface.js";
import { paint2d } from "../backend/paint-2d.js";
import { TintCache } from "../backend/tint.js";
import type { View, ViewOptions } from "../drawing/view.js";
import { drawMarks } from "./batch.js";
import { createEngine } from "./own-engine.js";
import { framesOf, outlookOf } from "./scene.js";
import { TextCache } from "./text-cache.js";

/** With a `canvas`, the view makes an engine of its own; with an `engine`, it draws on that one. */
export type ExcaliburViewOptions<State> =
  | ViewOptions<State>
  | (Omit<ViewOptions<State>, "canvas"> & {
      /** The caller's own engine, which the caller starts and disposes of. Its scene is drawn too. */
      readonly engine: Engine;
      /** The view's z among the scene's actors. By default, above them. */
      readonly z?: number;
      /**
       * The scene that it belongs to. It then draws through that scene's camera, at the engine's resolution and time
       * scale; and while another scene is on, it draws nothing and its loop stands still.
       */
      readonly scene?: Scene;
      /** False to leave the camera to the drawing, as without a `scene`. */
      readonly sceneCamera?: boolean;
    });

/** A view, and the engine that it draws on. */
export interface ExcaliburView<State> extends View<State> {
  readonly engine: Engine;
}

const ABOVE_ACTORS = 1_000_000;

/**
 * A view on Excalibur's graphics context. Excalibur schedules the frames; the loop keeps the time.
 *
 * @example const view = createView({ canvas, sprites: { hero: "hero.png" }, draw });
 */
export function createView<State>(options: ExcaliburViewOptions<State>): ExcaliburView<State> {
  const borrowed = "engine" in options;
  const engine = borrowed ? options.engine : createEngine(options.canvas, options);
  const scene = borrowed ? options.scene : undefined;
  const z = (borrowed ? options.z : undefined) ?? ABOVE_ACTORS;
  const surface = new MarkSurface(
    options,
    borrowed && scene && options.sceneCamera !== false ? outlookOf(engine, scene) : undefined,
  );
  const texts = new TextCache();
  const tints = new TintCache();
  const ready = Promise.all([surface.sprites.load(options), borrowed ? engine.ready : engine.start()]).then(() => {});
  let latest: { state: State; fraction: number; time: number } | undefined;
  let drawMs = 0;

  /** The engine uploads any of them again when it is next drawn. */
  function freeTextures(): void {
    const context = engine.graphicsContext;
    if (!(context instanceof ExcaliburGraphicsContextWebGL)) return;
    for (const bitmap of [...surface.sprites.bitmaps(), ...texts.bitmaps()]) context.textureLoader.delete(bitmap);
  }

  // Excalibur makes its shaders and buffers anew, but would keep its dead textures and forget the pixel ratio.
  const watch = watchContext(engine.canvas, (lost) => {
    freeTextures();
    if (!lost) engine.graphicsContext.updateViewport(engine.screen.resolution);
  });

  // The engine clears its canvas on each frame, so the latest state is drawn on each.
  const drawing = engine.on("postdraw", ({ ctx: context }) => {
    if (!latest || watch.lost || (scene && engine.currentScene !== scene)) return;
    const began = performance.now();
    const { canvas } = engine;
    const marks = surface.render(canvas, latest.state, latest.fraction, latest.time);
    context.save();
    context.resetTransform();
    if (context instanceof ExcaliburGraphicsContextWebGL) {
      context.z = z;
      drawMarks(context, marks, texts);
      texts.endFrame(context);
    } else {
      // With no WebGL the engine falls back on Canvas 2D, where its own shapes would ignore their opacity.
      const fallback = canvas.getContext("2d") as CanvasRenderingContext2D;
      fallback.imageSmoothingEnabled = !options.pixelArt;
      paint2d(fallback, marks, tints);
    }
    context.restore();
    drawMs = performance.now() - began;
  });

  return {
    engine,
    canvas: engine.canvas,
    ready,
    clock: gatedClock(framesOf(engine, scene), ready),
    get drawMs() {
      return drawMs;
    },
    get lost() {
      return watch.lost;
    },
    draw(state, fraction = 1, time = 0) {
      latest = { state, fraction, time };
    },
    load: (art) => surface.sprites.load(art),
    locate: (event, camera) => surface.locate(engine.canvas, event, camera),
    dispose() {
      drawing.close();
      watch.stop();
      if (borrowed) return freeTextures();
      engine.stop();
      // This may be called from inside one of the engine's frames, which must end first.
      const release = (): void => void setTimeout(() => engine.dispose());
      ready.then(release, release);
    },
  };
}
