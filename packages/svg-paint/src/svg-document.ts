import { type Drawing, markup } from "./drawing.js";

/** A whole SVG document that shows a square of a drawing, `size` pixels wide, from (`origin`, `origin`). */
export function svgDocument(origin: number, size: number, drawing: Drawing): string {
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
