import type { SpriteSource } from "@gridcade/asset-build/sources";
import { flat, oval } from "@gridcade/svg-paint";
import { type Hue, ink, palette } from "./palette.js";

export const pixelsPerUnit = 4;

export function stop(offset: number, colour: string, opacity = 1): string {
  return `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`;
}

export function gradient(kind: "linear" | "radial", id: string, stops: readonly string[], attributes = ""): string {
  return `<${kind}Gradient id="${id}" ${attributes}>${stops.join("")}</${kind}Gradient>`;
}

/** Every hue as a surface lit from above (`#lime`) and as a light that fades outward (`#lime-glow`). */
const paints: ReadonlyMap<string, string> = new Map(
  Object.entries(palette).flatMap(([hue, { light, mid, dark }]) => [
    [hue, gradient("linear", hue, [stop(0, light), stop(0.42, mid), stop(1, dark)], `x2="0" y2="1"`)],
    [
      `${hue}-glow`,
      gradient("radial", `${hue}-glow`, [stop(0, mid), stop(0.35, mid, 0.5), stop(0.7, dark, 0.16), stop(1, dark, 0)]),
    ],
  ]),
);

/** Parts are drawn back to front, in field units, around (0, 0). The atlas trims whatever room they leave. */
export function sprite(name: string, [width, height]: readonly [number, number], ...parts: string[]): SpriteSource {
  const body = parts.join("");
  const used = [...paints].filter(([id]) => body.includes(`url(#${id})`)).map(([, paint]) => paint);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg"
    width="${width * pixelsPerUnit}" height="${height * pixelsPerUnit}"
    viewBox="${-width / 2} ${-height / 2} ${width} ${height}" stroke-linecap="round" stroke-linejoin="round"
    color-interpolation-filters="sRGB">${used.join("")}${body}</svg>`;
  return { name, svg };
}

export function moved(transform: string, ...parts: string[]): string {
  return `<g transform="${transform}">${parts.join("")}</g>`;
}

/** A filter that pushes every point about by noise, which turns tidy shapes into fire or weather. */
export function roughen(id: string, noise: { frequency: number; reach: number; seed: number }): string {
  return `<filter id="${id}" x="-0.25" y="-0.25" width="1.5" height="1.5">
    <feTurbulence type="fractalNoise" baseFrequency="${noise.frequency}" numOctaves="2" seed="${noise.seed}"/>
    <feDisplacementMap in="SourceGraphic" scale="${noise.reach}" xChannelSelector="R" yChannelSelector="G"/>
    <feGaussianBlur stdDeviation="0.2"/>
  </filter>`;
}

export function filtered(id: string, ...parts: string[]): string {
  return `<g filter="url(#${id})">${parts.join("")}</g>`;
}

/** Draws a right half, and its reflection on the left. */
export function mirrored(...parts: string[]): string {
  return parts.join("") + moved("scale(-1 1)", ...parts);
}

/** A solid piece of a craft or a creature: shaded and outlined. */
export function plate(path: string, hue: Hue): string {
  return `<path d="${path}" fill="url(#${hue})" stroke="${ink}" stroke-width="0.8" paint-order="stroke"/>`;
}

export function line(path: string, paint: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${paint}" stroke-width="${width}" stroke-opacity="${opacity}"/>`;
}

export function glow(hue: Hue, path: string, opacity = 1): string {
  return flat(path, `url(#${hue}-glow)`, opacity);
}

/** A four-pointed glint. */
export function glint(rx: number, ry = rx): string {
  const waist = Math.min(rx, ry) / 9;
  return `M0 ${-ry}Q${waist} ${-waist} ${rx} 0Q${waist} ${waist} 0 ${ry}
    Q${-waist} ${waist} ${-rx} 0Q${-waist} ${-waist} 0 ${-ry}Z`;
}

/** An exhaust that points down from (0, 0). */
export function flame(hue: Hue, radius: number, length: number): string {
  const tongue = (r: number, tip: number): string =>
    `M${-r} 0Q${-1.3 * r} ${tip / 3} 0 ${tip}Q${1.3 * r} ${tip / 3} ${r} 0Z`;
  return (
    glow(hue, oval(0, length / 3, 3 * radius, length), 0.8) +
    flat(tongue(radius, length), palette[hue].mid) +
    flat(tongue(0.55 * radius, 0.65 * length), "white")
  );
}
