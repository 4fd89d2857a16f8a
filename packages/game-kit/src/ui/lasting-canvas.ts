/**
 * For a picture that is painted once: it is kept in main memory, where a reset of the GPU does not erase it. This must
 * be the first context that the canvas is asked for.
 */
export function lastingContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export function lastingCanvas(pixels: ImageData): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels.width, height: pixels.height });
  lastingContext(canvas).putImageData(pixels, 0, 0);
  return canvas;
}
