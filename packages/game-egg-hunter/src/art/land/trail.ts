import { type Art, inside, pen, wash } from "../studio/brush.js";
import { disc } from "../studio/outlines.js";
import { family, type Tiles } from "../studio/page.js";
import { patch } from "./contour.js";
import { sideMasks } from "./masks.js";

function trail(mask: number): Art {
  const bed = patch(mask, { inset: [15, 15, 15], swell: 1, scallop: -0.8 });
  const drift = (mask * 5) % 7;
  return [
    wash(bed, "#f0d8a8"),
    wash(patch(mask, { inset: [19.5, 18.5, 17.5], swell: 1.2 }), "#fbebc6"),
    inside(
      bed,
      wash(disc(24 + drift, 27, 2.6, 1.7) + disc(39, 39 - drift, 1.7, 1.2) + disc(8, 37, 2, 1.3), "#e8cc9a"),
      wash(disc(55, 29, 2.2, 1.4) + disc(37, 8, 2, 1.3) + disc(28, 54, 2.4, 1.5), "#e8cc9a"),
    ),
    pen(bed, "#cfa872", 1.3),
  ];
}

export const trails: Tiles = family("trail", sideMasks, trail);
