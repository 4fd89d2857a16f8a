/** Null until a copy is asked for. The canvas stands in for its copy while that is made. */
const copies = /* @__PURE__ */ new WeakMap<CanvasImageSource, CanvasImageSource | null>();

/** For a sheet that will never be painted again. */
export function finished({ canvas }: CanvasRenderingContext2D): HTMLCanvasElement {
  copies.set(canvas, null);
  return canvas;
}

/** What Canvas 2D draws from. WebKit would send all of a canvas to the GPU for each sprite, but keeps an image there. */
export function quickestCopy(bitmap: CanvasImageSource): CanvasImageSource {
  const copy = copies.get(bitmap);
  if (copy === null) {
    copies.set(bitmap, bitmap);
    createImageBitmap(bitmap).then(
      (made) => copies.set(bitmap, made),
      () => {},
    );
  }
  return copy ?? bitmap;
}
