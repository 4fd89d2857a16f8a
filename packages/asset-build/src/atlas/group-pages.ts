import type { Bitmap } from "./bitmap.js";
import type { NamedSprite } from "./pack-page.js";
import type { Shading } from "./webp.js";

export interface PageGroup {
  readonly shading: Shading;
  readonly members: readonly NamedSprite[];
}

/** About as many pixels of flat art as one palette serves well. A smooth page has no palette, so it only has to fit. */
const PAGE_AREA: Record<Shading, number> = { flat: 1_000_000, smooth: 8_000_000 };
/** A sprite with more of its pixels in gradients than this would show bands under a palette. */
const SMOOTH_SHARE = 0.2;
/** The most that a channel changes from one pixel of a gradient to the next. More is an edge. */
const GENTLE_STEP = 6;

/**
 * Parts sprites into pages that compress well. Tiles are never lossy, which would tint each a little differently.
 * Sprites whose names sort together share a page, as they mostly share their colours.
 */
export function groupPages(sprites: readonly NamedSprite[]): PageGroup[] {
  const sorted = sprites.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const smooth = sorted.filter((sprite) => !sprite.tile && gradientShare(sprite) > SMOOTH_SHARE);
  const figures = sorted.filter((sprite) => !sprite.tile && !smooth.includes(sprite));
  const tiles = sorted.filter(({ tile }) => tile);
  return [...divide(tiles, "flat"), ...divide(figures, "flat"), ...divide(smooth, "smooth")];
}

/** Into runs of about equal area. */
function divide(sprites: readonly NamedSprite[], shading: Shading): PageGroup[] {
  const total = sprites.reduce((sum, { width, height }) => sum + width * height, 0);
  const runs = Array.from({ length: Math.ceil(total / PAGE_AREA[shading]) }, (): NamedSprite[] => []);
  let before = 0;
  for (const sprite of sprites) {
    runs[Math.floor((runs.length * before) / total)]?.push(sprite);
    before += sprite.width * sprite.height;
  }
  return runs.filter(({ length }) => length > 0).map((members) => ({ shading, members }));
}

/** Of the pixels that show, the share that differ a little from the one above or the one before. */
function gradientShare({ width, pixels }: Bitmap): number {
  const isGentle = (at: number, other: number): boolean => {
    const [alpha, otherAlpha] = [pixels[at + 3] ?? 0, pixels[other + 3] ?? 0];
    let step = Math.abs(alpha - otherAlpha);
    for (let channel = 0; channel < 3; channel++) {
      const change = (pixels[at + channel] ?? 0) * alpha - (pixels[other + channel] ?? 0) * otherAlpha;
      step = Math.max(step, Math.abs(change) / 255);
    }
    return step > 0 && step <= GENTLE_STEP;
  };
  let [shown, gentle] = [0, 0];
  for (let at = 4 * width; at < pixels.length; at += 4) {
    if (pixels[at + 3] === 0) continue;
    shown++;
    if (isGentle(at, at - 4) || isGentle(at, at - 4 * width)) gentle++;
  }
  return gentle / Math.max(1, shown);
}
