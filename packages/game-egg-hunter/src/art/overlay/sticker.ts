import type { SpriteSource } from "@gridcade/asset-build/sources";
import { cream } from "../palette.js";
import type { Art } from "../studio/brush.js";
import { page, type View } from "../studio/page.js";

/** A square picture with a cream border, like a sticker, which lets coloured outlines be read on a dark panel. */
export function sticker(name: string, pixels: number, view: View, art: Art): SpriteSource {
  const [x, y, width, height] = view;
  // A blur with its alpha made steep spreads evenly; feMorphology would give square corners.
  const border = [
    `<filter id="border" filterUnits="userSpaceOnUse" x="${x}" y="${y}" width="${width}" height="${height}" color-interpolation-filters="sRGB">`,
    '<feGaussianBlur in="SourceAlpha" stdDeviation="1.3"/>',
    '<feComponentTransfer result="spread"><feFuncA type="linear" slope="9" intercept="-.4"/></feComponentTransfer>',
    `<feFlood flood-color="${cream.base}"/><feComposite operator="in" in2="spread"/>`,
    '<feComposite in="SourceGraphic"/></filter>',
  ];
  return { name, svg: page([border, '<g filter="url(#border)">', art, "</g>"], view, pixels / width) };
}
