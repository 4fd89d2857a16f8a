import { dusk, type Tone } from "../palette.js";
import { disc, type Outline, spell } from "./outlines.js";

/** SVG elements, back to front. Clips and glows are in a shorthand that `page.ts` writes out. */
export type Art = string | readonly Art[];

/** The weight of every outline, on a tile of 64. */
export const PEN = 1.6;

export function flatten(art: Art): string {
  return typeof art === "string" ? art : art.reduce<string>((text, part) => text + flatten(part), "");
}

export function wash(outline: Outline, colour: string, alpha = 1): Art {
  return `<path fill="${colour}"${alpha < 1 ? ` fill-opacity="${alpha}"` : ""} d="${outline}"/>`;
}

export function pen(outline: Outline, colour: string, width?: number, alpha = 1): Art {
  const weight = width === undefined ? "" : ` stroke-width="${width}"`;
  return `<path stroke="${colour}"${weight}${alpha < 1 ? ` stroke-opacity="${alpha}"` : ""} d="${outline}"/>`;
}

export function inside(outline: Outline, ...art: Art[]): Art {
  return [`<g inside="${outline}">`, art, "</g>"];
}

/** A flat colour with its outline, for what is too small to look round. */
export function cutout(outline: Outline, tone: Tone, colour: string = tone.base): Art {
  return `<path fill="${colour}" stroke="${tone.line}" d="${outline}"/>`;
}

/** A rounded body lit from the top left. `depth` is the width of its shaded side; `marks` are painted on it. */
export function plump(outline: Outline, tone: Tone, depth = 3, ...marks: Art[]): Art {
  const crescent = (colour: string, shift: number): Art =>
    `<path fill="${colour}" fill-rule="evenodd" transform="translate(${spell([shift * 0.75, shift])})" d="M-99-99H199V199H-99Z${outline}"/>`;
  return [
    wash(outline, tone.base),
    inside(outline, crescent(tone.light, 1 + depth * 0.4), crescent(tone.shade, -depth), marks),
    pen(outline, tone.line),
  ];
}

/** An outlined stroke with round ends: a limb, a stalk, a handle. */
export function tube(outline: Outline, tone: Tone, width: number): Art {
  return [pen(outline, tone.line, width + 2 * PEN), pen(outline, tone.base, width)];
}

export function glow(x: number, y: number, rx: number, ry: number, colour: string, alpha: number): Art {
  return `<path glow="${colour}" fill-opacity="${alpha}" d="${disc(x, y, rx, ry)}"/>`;
}

export function groundShadow(x: number, y: number, rx: number, ry: number = rx * 0.32): Art {
  return glow(x, y, rx, ry, dusk, 0.32);
}

export interface Placement {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** Degrees clockwise. */
  readonly turn?: number;
  readonly mirror?: boolean;
  /** The point that stays put while the art is turned, scaled or mirrored. */
  readonly pivot?: readonly [x: number, y: number];
}

/** Moves art. Its outlines keep their weight whatever the scale. */
export function put({ x = 0, y = 0, scale = 1, turn = 0, mirror, pivot = [0, 0] }: Placement, ...art: Art[]): Art {
  const [px, py] = pivot;
  const moves = `translate(${spell([x + px, y + py])}) rotate(${turn}) scale(${mirror ? -scale : scale} ${scale})`;
  const weight = scale === 1 ? "" : ` stroke-width="${(PEN / scale).toFixed(2)}"`;
  return [`<g transform="${moves} translate(${-px} ${-py})"${weight}>`, art, "</g>"];
}
