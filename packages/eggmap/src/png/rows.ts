import { BadStream } from "../archive/inflate.js";
import type { Pass, Png } from "./chunks.js";

/** The bytes that so many pixels take. */
export function bytesFor({ channels, depth }: Png, pixels: number): number {
  return Math.ceil((pixels * channels * depth) / 8);
}

/**
 * Visits each row of each pass, as far as it lies in the image's top-left `width` by `height`. Only two rows are held
 * at a time, and each is overwritten.
 *
 * @throws BadStream
 */
export function forEachRow(
  png: Png,
  width: number,
  height: number,
  visit: (row: Uint8Array, y: number, pass: Pass) => void,
): void {
  const chunks = png.inflate();
  let chunk: Uint8Array = new Uint8Array();
  let at = 0;
  const available = (): number => {
    while (at === chunk.length) {
      const next = chunks.next();
      if (next.done) throw new BadStream("it is cut short");
      chunk = next.value;
      at = 0;
    }
    return chunk.length - at;
  };
  /** With nowhere to put them, it skips them. */
  const read = (count: number, into?: Uint8Array): void => {
    for (let done = 0; done < count; ) {
      const step = Math.min(available(), count - done);
      if (into && step < 32) for (let byte = 0; byte < step; byte++) into[done + byte] = chunk[at + byte] as number;
      else into?.set(chunk.subarray(at, at + step), done);
      at += step;
      done += step;
    }
  };

  const pixelBytes = bytesFor(png, 1);
  let row = new Uint8Array(bytesFor(png, width));
  let above = new Uint8Array(row.length);
  let unwanted = 0;
  for (const pass of png.passes) {
    read(unwanted);
    above.fill(0);
    // A filter looks only left and up, so the rest of a row can be left out.
    const length = bytesFor(png, Math.max(0, Math.ceil((width - pass.left) / pass.across)));
    let rowsLeft = pass.rows;
    for (let y = pass.top; y < height; y += pass.down, rowsLeft--) {
      available();
      const filter = chunk[at++] as number;
      read(length, row);
      read(pass.rowBytes - length);
      unfilter(filter, row, above, length, pixelBytes);
      visit(row, y, pass);
      [row, above] = [above, row];
    }
    unwanted = rowsLeft * (1 + pass.rowBytes);
  }
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, length: number, pixelBytes: number): void {
  if (filter > 4) throw new BadStream("a row has no known filter");
  for (let at = 0; filter > 0 && at < length; at++) {
    const left = at < pixelBytes ? 0 : (row[at - pixelBytes] as number);
    const up = above[at] as number;
    let guess = filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
    if (filter === 4) guess = paeth(left, up, at < pixelBytes ? 0 : (above[at - pixelBytes] as number));
    row[at] = (row[at] as number) + guess;
  }
}

function paeth(left: number, up: number, corner: number): number {
  const fromLeft = Math.abs(up - corner);
  const fromUp = Math.abs(left - corner);
  const fromCorner = Math.abs(left + up - 2 * corner);
  return fromLeft <= fromUp && fromLeft <= fromCorner ? left : fromUp <= fromCorner ? up : corner;
}
