import type { SpriteSource } from "@gridcade/asset-build/sources";
import { type Drawing, markup } from "./paint.js";

export const pixelsPerTile = 128;

/** A sprite drawn around its anchor at (0, 0), at most `reach` pixels from it each way. The atlas trims the rest. */
export function sprite(name: string, reach: number, drawing: Drawing): SpriteSource {
  return { name, svg: svgDocument(-reach, 2 * reach, drawing) };
}

/** A tile, drawn from its top left corner. */
export function tile(name: string, drawing: Drawing): SpriteSource {
  return { name, svg: svgDocument(0, pixelsPerTile, drawing), tile: true };
}

function svgDocument(origin: number, size: number, drawing: Drawing): string {
  // Parts bring their own clips and gradients, and an id may be defined only once.
  const definitions = new Set<string>();
  const body = markup(drawing).replace(/<(clipPath|radialGradient) .*?<\/\1>/g, (definition) => {
    definitions.add(definition);
    return "";
  });
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="${origin} ${origin} ${size} ${size}" ` +
    `stroke-linejoin="round" stroke-linecap="round"><defs>${[...definitions].join("")}</defs>${body}</svg>`
  );
}
