import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, createPen, type Drawing, glow, inked, svgDocument } from "@gridcade/svg-paint";
import { darkness, ink } from "./palette.js";

export const pixelsPerUnit = 128;

export const { line, outlined, solid, bleached } = createPen(ink);

/** Drawn around its anchor at (0, 0), at most `reach` pixels from it each way. The atlas trims the rest. */
export function sprite(name: string, drawing: Drawing, reach = 112): SpriteSource {
  return { name, svg: svgDocument(-reach, 2 * reach, drawing) };
}

/** A whole cell, drawn from its top left corner. */
export function tile(name: string, drawing: Drawing, side = pixelsPerUnit): SpriteSource {
  return { name, svg: svgDocument(0, side, drawing), tile: true };
}

/** An outlined figure that reaches 48 px from (0, 0), on a square that the atlas keeps whole, as it does a tile. */
export function icon(name: string, drawing: Drawing): SpriteSource {
  return tile(name, at(pixelsPerUnit / 2, pixelsPerUnit / 2, inked(drawing, 1.24)));
}

export function groundShadow(y: number, radius: number): string {
  return glow(0, y, radius, radius * 0.38, darkness, 0.5, 0.6);
}
