import { Engine, type EngineOptions, Logger, LogLevel } from "excalibur";

let emulated: boolean | undefined;

function webGlIsEmulated(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  const renderer = String(info && gl?.getParameter(info.UNMASKED_RENDERER_WEBGL));
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(renderer);
}

/** Without a GPU, WebGL is emulated and draws some five times slower than the engine's Canvas 2D context. */
export function newEngine(canvas: HTMLCanvasElement, options: EngineOptions): Engine {
  emulated ??= webGlIsEmulated();
  const logger = Logger.getInstance();
  const level = logger.defaultLevel;
  // Taking the 2D context makes this one engine fall back, where Excalibur's flag would bind every engine of the page.
  if (emulated && canvas.getContext("2d")) logger.defaultLevel = LogLevel.Error;
  try {
    return new Engine({ ...options, canvasElement: canvas });
  } finally {
    logger.defaultLevel = level;
  }
}
