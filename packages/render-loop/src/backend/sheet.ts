import { type Bitmap, createBitmap } from "./bitmap.js";
import { finished } from "./finished.js";

/** An image, then its halves, each made when first needed. */
export interface Sheet {
  readonly levels: Bitmap[];
  readonly deepest: number;
}

/** A rectangle of a sheet, and where it lies in the untrimmed picture. */
export interface Region {
  readonly sheet: Sheet;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
}

/**
 * The sheet halved `level` times. Neither backend has mipmaps, and art drawn below half its size sparkles without.
 */
export function reduced(sheet: Sheet, level: number): Bitmap {
  let bitmap = sheet.levels[level];
  if (!bitmap) {
    const larger = reduced(sheet, level - 1);
    const context = createBitmap(Math.ceil(larger.width / 2), Math.ceil(larger.height / 2));
    context.drawImage(larger, 0, 0, larger.width / 2, larger.height / 2);
    bitmap = finished(context);
    sheet.levels[level] = bitmap;
  }
  return bitmap;
}
