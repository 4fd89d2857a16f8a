import { type Art, flatten, PEN } from "./brush.js";

/** Tile names and their frames, as whole SVG documents. */
export type Tiles = Readonly<Record<string, readonly string[]>>;

export const TILE = 64;
/** In the atlas, whose sprites are drawn over the tiles. */
export const pixelsPerTile = 128;

/** The part of a drawing that a page shows. */
export type View = readonly [left: number, top: number, width: number, height: number];

/** A whole SVG document, with `zoom` pixels to a unit of the drawing. */
export function page(art: Art, view: View, zoom = 1): string {
  const ids = new Map<string, string>();
  let defs = "";
  const body = flatten(art).replace(/ (inside|glow)="([^"]+)"/g, (_, kind: string, value: string) => {
    const id = ids.get(value) ?? `${kind}${ids.size}`;
    if (!ids.has(value))
      defs += kind === "glow" ? halo(id, value) : `<clipPath id="${id}"><path d="${value}"/></clipPath>`;
    ids.set(value, id);
    return ` ${kind === "glow" ? "fill" : "clip-path"}="url(#${id})"`;
  });
  const size = `width="${Math.round(view[2] * zoom)}" height="${Math.round(view[3] * zoom)}" viewBox="${view.join(" ")}"`;
  const nib = `fill="none" stroke-width="${PEN}" stroke-linecap="round" stroke-linejoin="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><defs>${defs}</defs><g ${nib}>${body}</g></svg>`;
}

function halo(id: string, colour: string): string {
  const stop = (offset: number, alpha: number): string =>
    `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${alpha}"/>`;
  return `<radialGradient id="${id}">${stop(0.3, 1)}${stop(0.68, 0.7)}${stop(1, 0)}</radialGradient>`;
}

/** A tile of one frame. Art that spans several tiles is drawn whole and cut by `column` and `row`, so it joins. */
export function still(art: Art, column = 0, row = 0): string[] {
  return [page(art, [column * TILE, row * TILE, TILE, TILE])];
}

export function animated(count: number, draw: (frame: number) => Art): string[] {
  return [...Array(count).keys()].flatMap((frame) => still(draw(frame)));
}

/** Tiles named `<prefix>-<key>`. */
export function family(prefix: string, keys: readonly number[], draw: (key: number) => Art): Tiles {
  return Object.fromEntries(keys.map((key) => [`${prefix}-${key}`, still(draw(key))]));
}
