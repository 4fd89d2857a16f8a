import { watchContext } from "../backend/context-loss.js";
import { followSize } from "../backend/follow-size.js";
import { gatedClock } from "../backend/gated-clock.js";
import { MarkSurface } from "../backend/mark-surface.js";
import { paint2d } from "../backend/paint-2d.js";
import { TintCache } from "../backend/tint.js";
import type { View, ViewOptions } from "../drawing/view.js";
import { systemClock } from "../loop/clock.js";

/**
 * A view on plain Canvas 2D, which needs nothing else installed.
 *
 * @example const view = createView({ canvas, sprites: { hero: "hero.png" }, draw });
 */
export function createView<State>(options: ViewOptions<State>): View<State> {
  const { canvas, background = "#000", pixelArt = false } = options;
  const context = canvas?.getContext("2d");
  if (!context) throw new TypeError(`createView needs a canvas with no WebGL context; got ${canvas}`);
  const surface = new MarkSurface(options);
  const tints = new TintCache();
  const ready = surface.sprites.load(options);
  const fitCanvas = followSize(canvas, (width, height) => {
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
  });
  let disposed = false;
  let drawMs = 0;
  let latest: Parameters<View<State>["draw"]> | undefined;
  const redraw = (): void => latest && view.draw(...latest);
  const watch = watchContext(canvas, (lost) => lost || redraw());
  // What was drawn before then lacks its sprites. A failure is reported by the clock.
  ready.then(redraw, () => {});

  const view: View<State> = {
    canvas,
    ready,
    clock: gatedClock(systemClock, ready),
    get drawMs() {
      return drawMs;
    },
    get lost() {
      return watch.lost;
    },
    draw(state, fraction = 1, time = 0) {
      if (disposed) return;
      latest = [state, fraction, time];
      const began = performance.now();
      fitCanvas();
      const marks = surface.render(canvas, state, fraction, time);
      context.imageSmoothingEnabled = !pixelArt;
      context.globalAlpha = 1;
      context.fillStyle = background;
      context.clearRect(0, 0, canvas.width, canvas.height);
      context.fillRect(0, 0, canvas.width, canvas.height);
      paint2d(context, marks, tints);
      drawMs = performance.now() - began;
    },
    load: (art) => surface.sprites.load(art),
    locate: (event, camera) => surface.locate(canvas, event, camera),
    dispose() {
      disposed = true;
      watch.stop();
    },
  };
  return view;
}
