import type { SpriteSource } from "@gridcade/asset-build/sources";
import { type Drawing, svgDocument } from "@gridcade/svg-paint";

export const pixelsPerTile = 128;

/** A sprite drawn around its anchor at (0, 0), at most `reach` pixels from it each way. The atlas trims the rest. */
export function sprite(name: string, reach: number, drawing: Drawing): SpriteSource {
  return { name, svg: svgDocument(-reach, 2 * reach, drawing) };
}

/** A tile, drawn from its top left corner. */
export function tile(name: string, drawing: Drawing): SpriteSource {
  return { name, svg: svgDocument(0, pixelsPerTile, drawing), tile: true };
}
