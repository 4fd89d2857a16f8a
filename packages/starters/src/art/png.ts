import { encode } from "fast-png";
import { CLEAR, type Picture, widthOf } from "./picture.js";

/** Colours by letter, as `#rrggbb` or `#rrggbbaa`. */
export type Palette = Readonly<Record<string, string>>;

export function pngOf(source: Picture, palette: Palette): Uint8Array {
  const width = widthOf(source);
  const data = new Uint8Array(width * source.length * 4);
  const view = new DataView(data.buffer);
  for (const [y, row] of source.entries()) {
    for (const [x, letter] of [...row].entries()) {
      if (letter === CLEAR) continue;
      const color = palette[letter];
      if (!color) throw new Error(`"${letter}", at ${x}, ${y}, is not in the palette`);
      view.setUint32((y * width + x) * 4, Number.parseInt(color.slice(1).padEnd(8, "f"), 16));
    }
  }
  return encode({ width, height: source.length, data });
}
