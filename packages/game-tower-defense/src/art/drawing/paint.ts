import { ink, type Material, shadowColour, white } from "../palette.js";
import { oval, type Shape } from "./shapes.js";

/** SVG elements, painted in order. `false` paints nothing, so that a part can follow a condition. */
export type Drawing = string | false | undefined | readonly Drawing[];

export function markup(drawing: Drawing): string {
  if (!drawing) return "";
  return typeof drawing === "string" ? drawing : drawing.map(markup).join("");
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function flat(shape: Shape, colour: string, opacity = 1): string {
  return `<path d="${shape}" fill="${colour}" fill-opacity="${opacity}"/>`;
}

export function line(path: string, colour: string = ink, width = 2.4, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}"/>`;
}

/** A part too small to shade. It takes its outline's weight from {@link inked}. */
export function outlined(shape: Shape, colour: string): string {
  return `<path d="${shape}" fill="${colour}" stroke="${ink}"/>`;
}

/** An id made from what it names, so that drawings can be joined without a counter. */
function idFor(content: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < content.length; i++) hash = Math.imul(hash ^ content.charCodeAt(i), 0x01000193);
  return `id-${(hash >>> 0).toString(36)}`;
}

export function within(shape: Shape, drawing: Drawing): string {
  const id = idFor(shape);
  return `<clipPath id="${id}"><path d="${shape}"/></clipPath><g clip-path="url(#${id})">${markup(drawing)}</g>`;
}

/**
 * A shape lit from the top left, with no outline: a crescent of shade `depth` thick, and a thinner one of light.
 * `marks` are painted on its surface.
 */
export function shaded(shape: Shape, material: Material, depth = 4, marks?: Drawing): string {
  const rim = 1.7 + depth * 0.35;
  const [dx, dy] = [depth, depth * 0.8];
  // Copies of the shape are slid over each other. Nothing is larger than the shape, since a clip costs by its area.
  const lit = within(shape, [
    at(dx, dy, flat(shape, material.light)),
    at(dx + rim, dy + rim, flat(shape, material.base)),
  ]);
  return flat(shape, material.shade) + within(shape, [at(-dx, -dy, lit), marks]);
}

/** A shaded and outlined part: what nearly everything is built from. */
export function solid(shape: Shape, material: Material, depth = 4, marks?: Drawing): string {
  return `<!--surface-->${shaded(shape, material, depth, marks)}<!--/surface-->${outlined(shape, "none")}`;
}

/**
 * Outlines a figure: 4 px around its silhouette and a finer line between its parts, whatever its `scale`.
 * The silhouette is the same figure beneath with a wider pen, less the surfaces that would only be painted over.
 */
export function inked(drawing: Drawing, scale = 1): string {
  const parts = markup(drawing);
  const silhouette = parts.replace(/<!--surface-->.*?<!--\/surface-->/g, "");
  const pen = (width: number, content: string): string => `<g stroke-width="${width / scale}">${content}</g>`;
  return at(0, 0, [pen(5.8, silhouette), pen(2.3, parts)], { scale });
}

export interface Placement {
  /** Degrees, clockwise. */
  readonly turn?: number;
  readonly scale?: number | readonly [x: number, y: number];
}

export function at(x: number, y: number, drawing: Drawing, { turn = 0, scale = 1 }: Placement = {}): string {
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${markup(drawing)}</g>`;
}

/** Turns a drawing clockwise about one of its points. */
export function swung(degrees: number, x: number, y: number, drawing: Drawing): string {
  return `<g transform="rotate(${degrees} ${x} ${y})">${markup(drawing)}</g>`;
}

export function faded(opacity: number, drawing: Drawing): string {
  return `<g opacity="${opacity}">${markup(drawing)}</g>`;
}

/** A soft spot of colour. A gradient, because a blur takes many times longer to draw. */
export function glow(
  x: number,
  y: number,
  rx: number,
  ry: number,
  colour: string,
  opacity: number,
  core = 0.3,
): string {
  const stops = `<stop offset="${core}" stop-color="${colour}" stop-opacity="${opacity}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/>`;
  const id = idFor(stops);
  return `<radialGradient id="${id}">${stops}</radialGradient>${flat(oval(x, y, rx, ry), `url(#${id})`)}`;
}

export function groundShadow(x: number, y: number, rx: number, ry: number = rx * 0.36): string {
  return glow(x, y, rx, ry, shadowColour, 0.32, 0.7);
}

/** The spot of light on something polished. */
export function gleam(x: number, y: number, size: number): string {
  return at(x, y, flat(oval(0, 0, size, size * 0.55), white, 0.85), { turn: -40 });
}

/** Mixes every colour with white, except the outline, which keeps the figure readable. */
export function bleached(drawing: Drawing, amount: number): string {
  const lighten = (channel: string): string => {
    const value = Number.parseInt(channel, 16);
    return Math.round(value + (255 - value) * amount)
      .toString(16)
      .padStart(2, "0");
  };
  return markup(drawing).replace(/#[0-9a-f]{6}\b/g, (colour) =>
    colour === ink ? colour : `#${colour.slice(1).replace(/../g, lighten)}`,
  );
}
