import { Color, DisplayMode, type Engine, ImageFiltering, ScrollPreventionMode } from "excalibur";
import { onContext } from "../backend/context-loss.js";
import { channelsOf, readColor } from "../backend/css-color.js";
import { followSize } from "../backend/follow-size.js";
import type { ViewOptions } from "../drawing/view.js";
import { newEngine } from "./software-fallback.js";

/**
 * The engine that a view makes for itself, for several views to share. It leaves input and the canvas's size to the
 * page, has no physics, and comes back from a lost context. Call its `start`.
 */
export function createEngine(
  canvas: HTMLCanvasElement,
  { background = "#000", pixelArt = false }: Pick<ViewOptions<never>, "background" | "pixelArt"> = {},
): Engine {
  if (!canvas?.getContext) throw new TypeError("createView needs a canvas, or an engine");
  const size = { width: canvas.clientWidth || canvas.width, height: canvas.clientHeight || canvas.height };
  const attributes = { width: canvas.width, height: canvas.height };
  let { width, height } = canvas.style;
  // Excalibur writes its own size on the canvas at the start and on each resize.
  const restoreStyle = (): void => void Object.assign(canvas.style, { width, height });

  const { rgb, alpha } = readColor(background);
  const engine = newEngine(canvas, {
    ...size,
    displayMode: DisplayMode.Fixed,
    backgroundColor: new Color(...channelsOf(rgb), alpha / 255),
    antialiasing: {
      filtering: pixelArt ? ImageFiltering.Pixel : ImageFiltering.Blended,
      pixelArtSampler: false,
      nativeContextAntialiasing: false,
      multiSampleAntialiasing: false,
      canvasImageRendering: "auto",
    },
    uvPadding: 0.01,
    useDrawSorting: false,
    physics: false,
    // The fallback would swap the canvas for a copy that has none of the page's listeners.
    configurePerformanceCanvas2DFallback: { allow: false },
    // This asks the browser to restore it. Excalibur's own handlers cover the page with "please refresh".
    handleContextLost: (event) => event.preventDefault(),
    handleContextRestored: () => {},
    scrollPreventionMode: ScrollPreventionMode.None,
    grabWindowFocus: false,
    suppressPlayButton: true,
    suppressConsoleBootMessage: true,
    suppressMinimumBrowserFeatureDetection: true,
  });
  engine.setInputEnabled(false);
  engine.input.pointers.detach();
  restoreStyle();
  Object.assign(canvas, attributes);

  const { screen } = engine;
  const fitCanvas = followSize(canvas, (cssWidth, cssHeight) => {
    screen.resolution = screen.viewport = { width: cssWidth, height: cssHeight };
    screen.applyResolutionAndViewport();
    restoreStyle();
  });
  engine.on("preframe", () => {
    fitCanvas();
    ({ width, height } = canvas.style);
  });
  // Excalibur would forget the pixel ratio.
  onContext(canvas, "restored", () => engine.graphicsContext.updateViewport(screen.resolution));
  screen.events.on("resize", restoreStyle);
  screen.events.on("pixelratio", restoreStyle);
  return engine;
}
