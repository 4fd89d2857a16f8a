import { seaBlue, white } from "../palette.js";
import { type Art, glow, pen, put, wash } from "../studio/brush.js";
import { animated, still, type Tiles } from "../studio/page.js";

const water: Art = wash("M0 0H64V64H0Z", seaBlue);

/** A crest goes round a small ellipse, so that the last frame leads into the first. */
function crest(x: number, y: number, frame: number, scale: number): Art {
  const angle = (frame * Math.PI) / 2;
  return put(
    { x: x + 1.6 * Math.cos(angle), y: y + 0.8 * Math.sin(angle), scale },
    glow(1, 3.5, 15, 5, "#55b4d6", 0.5),
    pen("M-9 0q5 3.4 9-1.4q4 4.8 9 1.4", white, 1.7, 0.36 - 0.08 * Math.sin(angle)),
  );
}

export const seas: Tiles = {
  sea: animated(4, (frame) => [water, crest(20, 17, frame, 1), crest(47, 47, frame + 2, 0.65)]),
  "sea-calm": still([water, pen("M27 35h6m4 0h1", white, 1.5, 0.13)]),
};
