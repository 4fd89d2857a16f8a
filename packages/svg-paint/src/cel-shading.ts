import { at, type Drawing, flat, markup, within } from "./drawing.js";
import { oval, type Shape } from "./shapes.js";

/** The three tones of a surface: facing the light, in the open, and turned away. */
export interface Material {
  readonly light: string;
  readonly base: string;
  readonly shade: string;
}

export function material(light: string, base: string, shade: string): Material {
  return { light, base, shade };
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

/** The spot of light on something polished. */
export function gleam(x: number, y: number, size: number): string {
  return at(x, y, flat(oval(0, 0, size, size * 0.55), "#ffffff", 0.85), { turn: -40 });
}

/** What draws in a game's own outline colour. */
export interface Pen {
  line(path: string, colour?: string, width?: number, opacity?: number): string;
  /** A part too small to shade. It takes its outline's weight from {@link inked}. */
  outlined(shape: Shape, colour: string): string;
  /** A shaded and outlined part: what nearly everything is built from. */
  solid(shape: Shape, material: Material, depth?: number, marks?: Drawing): string;
  /** Mixes every colour with white, except the outline, which keeps the figure readable. */
  bleached(drawing: Drawing, amount: number): string;
}

export function createPen(ink: string): Pen {
  const outlined = (shape: Shape, colour: string): string => `<path d="${shape}" fill="${colour}" stroke="${ink}"/>`;
  return {
    outlined,
    line: (path, colour = ink, width = 2.4, opacity = 1) =>
      `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}"/>`,
    solid: (shape, material, depth = 4, marks) =>
      `<!--surface-->${shaded(shape, material, depth, marks)}<!--/surface-->${outlined(shape, "none")}`,
    bleached(drawing, amount) {
      const lighten = (channel: string): string => {
        const value = Number.parseInt(channel, 16);
        return Math.round(value + (255 - value) * amount)
          .toString(16)
          .padStart(2, "0");
      };
      return markup(drawing).replace(/#[0-9a-f]{6}\b/g, (colour) =>
        colour === ink ? colour : `#${colour.slice(1).replace(/../g, lighten)}`,
      );
    },
  };
}
