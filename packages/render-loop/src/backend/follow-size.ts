/**
 * Keeps a canvas's pixels in step with the size that the page gives it. `resize` gets that size, in CSS pixels, and
 * must set the canvas's own `width` and `height`.
 */
export function followSize(canvas: HTMLCanvasElement, resize: (width: number, height: number) => void): () => void {
  let seen = "";
  return () => {
    const { clientWidth, clientHeight } = canvas;
    const size = `${clientWidth} ${clientHeight} ${devicePixelRatio}`;
    if (size === seen || clientWidth === 0 || clientHeight === 0) return;
    seen = size;
    resize(clientWidth, clientHeight);
    // With no CSS size, a canvas is as large as its pixels, and would double each frame on a dense screen.
    if (Math.abs(canvas.clientWidth - clientWidth) > 1) canvas.style.width = `${clientWidth}px`;
    if (Math.abs(canvas.clientHeight - clientHeight) > 1) canvas.style.height = `${clientHeight}px`;
  };
}
