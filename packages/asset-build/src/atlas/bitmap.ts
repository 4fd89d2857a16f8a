/** RGBA pixels, row by row, with straight (not premultiplied) alpha. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function blankBitmap(width: number, height: number): Bitmap {
  return { width, height, pixels: new Uint8Array(width * height * 4) };
}

/** The smallest rectangle around all that shows. A blank bitmap keeps one pixel, since no renderer draws from none. */
export function visibleBounds({ width, height, pixels }: Bitmap): Rectangle {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (pixels[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  if (right < 0) return { x: 0, y: 0, width: 1, height: 1 };
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function crop(source: Bitmap, { x, y, width, height }: Rectangle): Bitmap {
  const result = blankBitmap(width, height);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * source.width + x) * 4;
    result.pixels.set(source.pixels.subarray(start, start + width * 4), row * width * 4);
  }
  return result;
}

/** Grows a bitmap by `margin` on every side, repeating its nearest border pixel. */
export function extrude(source: Bitmap, margin: number): Bitmap {
  const result = blankBitmap(source.width + 2 * margin, source.height + 2 * margin);
  const nearest = (position: number, size: number): number => Math.min(Math.max(position - margin, 0), size - 1);
  for (let y = 0; y < result.height; y++) {
    for (let x = 0; x < result.width; x++) {
      const from = (nearest(y, source.height) * source.width + nearest(x, source.width)) * 4;
      const to = (y * result.width + x) * 4;
      for (let channel = 0; channel < 4; channel++) result.pixels[to + channel] = source.pixels[from + channel] ?? 0;
    }
  }
  return result;
}

/** Copies `source` into `target` without blending. It must fit. */
export function paste(target: Bitmap, source: Bitmap, x: number, y: number): void {
  const stride = source.width * 4;
  for (let row = 0; row < source.height; row++) {
    target.pixels.set(source.pixels.subarray(row * stride, (row + 1) * stride), ((y + row) * target.width + x) * 4);
  }
}
