import { Resvg } from "@resvg/resvg-js";
import type { Bitmap } from "./bitmap.js";
import type { SpriteSource } from "./sprite-source.js";

/**
 * Draws a sprite at `scale` times the size that its SVG gives, which may be at most `maxSide` each way.
 *
 * resvg 2.6 aborts the process, past any `catch`, on a group that needs its own layer (one with opacity, say) and lies
 * far outside the canvas. A panic in `geom.rs` means that some sprite has one.
 */
export function rasterize(sprite: SpriteSource, maxSide: number, scale = 1): Bitmap {
  const document = parse(sprite, scale);
  if (document.width > maxSide || document.height > maxSide) {
    throw new Error(
      `No room for sprite "${sprite.name}": it is ${document.width} x ${document.height} px, and a side may be at most ${maxSide}.`,
    );
  }
  const { width, height, pixels } = document.render();
  unpremultiply(pixels);
  return { width, height, pixels };
}

function parse({ name, svg }: SpriteSource, scale: number): Resvg {
  try {
    // System fonts are slow to list, and would make the atlas depend on the machine.
    return new Resvg(svg, { font: { loadSystemFonts: false }, fitTo: { mode: "zoom", value: scale } });
  } catch (cause) {
    throw new Error(`Sprite "${name}" is not valid SVG: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

/** resvg hands back colours multiplied by alpha. Written to a PNG as they are, soft edges would turn dark. */
function unpremultiply(pixels: Uint8Array): void {
  for (let start = 0; start < pixels.length; start += 4) {
    const alpha = pixels[start + 3] ?? 0;
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = start; channel < start + 3; channel++) {
      pixels[channel] = Math.min(255, Math.round(((pixels[channel] ?? 0) * 255) / alpha));
    }
  }
}
