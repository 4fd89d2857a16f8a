import { butter, leaf, rose, white } from "../palette.js";
import { type Art, cutout, inside, pen, wash } from "../studio/brush.js";
import { disc } from "../studio/outlines.js";
import { family, still, type Tiles } from "../studio/page.js";
import { patch } from "./contour.js";
import { blobMasks } from "./masks.js";

function pond(mask: number, ripples = true): Art {
  const rim = patch(mask, { inset: [4.5, 5, 5.5], swell: 2.2 });
  const water = patch(mask, { inset: [12, 9.5, 9.5], swell: 2.2 });
  return [
    wash(rim, "#f6e4b8"),
    pen(rim, "#c6a674", 1.3),
    // The far bank faces us, so the pond looks sunk into the ground.
    wash(patch(mask, { inset: [8.5, 9.5, 9.5], swell: 2.2 }), "#cfa77a"),
    wash(water, "#d2f7ef"),
    wash(patch(mask, { inset: [16.5, 14.5, 14.5], swell: 2.2, scallop: 1.2 }), "#a5e8e6"),
    ripples ? inside(water, pen(`M${19 + (mask % 11)} ${24 + (mask % 13)}q4 2.4 8 0q4 2.4 8 0`, white, 1.4, 0.6)) : [],
    pen(water, "#62b4bb", 1.3),
  ];
}

const lily: Art = [
  wash(disc(31, 38, 16, 10), "#7fd2d8", 0.7),
  cutout("M30 35L37 43.5C24 48 14 41 15 34C17 23 44 22 45 35Q45 39 42 41Z", leaf),
  pen("M30 35l-9 3M30 35l-8-5", leaf.light, 1.2),
  cutout("M35 32Q26 32 26 24Q30 24 32 26Q32 21 35 19Q38 21 38 26Q40 24 44 24Q44 32 35 32Z", rose),
  wash(disc(35, 28.5, 2.6, 2), butter.base),
  cutout(disc(50, 49, 5, 3.4), leaf),
];

export const ponds: Tiles = { ...family("pond", blobMasks, pond), "pond-255-1": still([pond(255, false), lily]) };
