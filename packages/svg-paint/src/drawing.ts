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
