import type { SpriteOptions, Surface } from "@gridcade/render-loop";

export type Tone = "good" | "bad" | "plain";

const ADVANCE = 0.24;

/** A whole number with its sign, centred on a point. */
export function drawSigned(
  surface: Surface,
  value: number,
  tone: Tone,
  x: number,
  y: number,
  options: SpriteOptions,
): void {
  const glyphs = [value < 0 ? "minus" : "plus", ...String(Math.abs(Math.round(value)))];
  glyphs.forEach((glyph, i) => {
    const along = (i - (glyphs.length - 1) / 2) * ADVANCE * (options.scale ?? 1);
    surface.sprite(`digit-${tone}-${glyph}`, x + along, y, options);
  });
}
