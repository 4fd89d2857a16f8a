import type { SpriteSource } from "@gridcade/asset-build/sources";
import { alienHead } from "../characters/alien.js";
import { duck, pekin } from "../characters/ducks.js";
import { standing } from "../characters/gait.js";
import { butter, coral, cream, plum, rose, sky, snow, stone, type Tone, teal, white, wood } from "../palette.js";
import { type Art, cutout, pen, plump, put, tube, wash } from "../studio/brush.js";
import { cloud, disc, ovoid, slab, star } from "../studio/outlines.js";
import { egg } from "../things/eggs.js";
import { incubator } from "../things/incubator.js";
import { burrow } from "../things/passages.js";
import { boat, train, ufo } from "../things/vehicles.js";
import { sticker } from "./sticker.js";

/** Each icon is framed by its centre and its span, so that they all fill the square alike. */
function icon(name: string, [x, y, span]: readonly [x: number, y: number, span: number], ...art: Art[]): SpriteSource {
  return sticker(`icon-${name}`, 96, [x - span / 2, y - span / 2, span, span], art);
}

const basket: Art = [
  tube("M11 34C9-1 55-1 53 34", wood, 3),
  put({ x: 23.5, y: 29, turn: -12 }, plump(ovoid(0, 0, 23), rose, 3)),
  put({ x: 40, y: 28, turn: 10 }, plump(ovoid(0, 0, 25), cream, 3)),
  plump(
    "M9 37H55L51 52Q49 58 42 58H22Q15 58 13 52Z",
    wood,
    4,
    pen("M9 48H55M22 40l2 18M32 40V58M42 40l-2 18", wood.line, 1.6, 0.55),
  ),
  plump(slab(6, 33, 52, 8, 4), wood, 2),
];

function medal(metal: Tone, ribbon: Tone, device: Art): Art {
  return [
    [true, false].map((mirror) => put({ mirror, pivot: [32, 0] }, plump("M33 38L44 34L53 55L45 54L41 61Z", ribbon, 2))),
    plump(cloud(32, 26, 20, 20, 12), metal, 3),
    pen(disc(32, 26, 15), metal.shade, 2),
    device,
  ];
}

const pewter: Tone = { light: "#dfe2ea", base: "#d0d4e0", shade: "#b8bdd0", line: "#8a8fab" };

export const icons: readonly SpriteSource[] = [
  icon("egg", [0, 0, 39], egg(0)),
  icon("basket", [32, 32, 65], basket),
  icon("duck", [32.5, 36, 56], duck(pekin, standing)),
  icon("incubator", [32, 32, 69], incubator(true, plump(ovoid(32, 35, 19), cream, 2))),
  icon("passage", [32, 35, 64], burrow),
  icon("player", [0, -5, 54], alienHead(0, 0)),
  icon("ufo", [32, 31, 70], ufo(0)),
  icon(
    "boat",
    [32, 33, 67],
    pen("M31 46V6", wood.line, 2.4),
    plump("M34 7Q51 19 53 34L34 38Z", sky, 3),
    plump("M28 14Q22 29 14 37L28 39Z", cream, 2),
    boat,
  ),
  icon(
    "train",
    [32.5, 35, 70],
    plump(cloud(51, 19, 7, 4.5, 6), { ...stone, base: white }, 2),
    plump(slab(8, 19, 28, 25, 2), teal, 3),
    cutout(slab(14, 25, 16, 12, 3), teal, sky.light),
    plump(slab(4, 14, 36, 7, 3.5), coral, 2),
    train,
  ),
  icon(
    "ghost",
    [32, 33, 62],
    plump("M11 30A21 23 0 0 1 53 30V55Q50 61 46 55T39 55T32 55T25 55T18 55T11 55Z", snow, 4),
    [24, 40].map((x) => wash(ovoid(x, 29, 11), plum, 1)),
    wash(disc(32, 41, 3), plum, 1),
  ),
  icon("medal", [32, 32, 67], medal(butter, coral, cutout(star(32, 26.5, 11.5), butter, white))),
  // No star at all, so that it differs from the won medal by more than colour.
  icon("medal-empty", [32, 32, 67], medal(pewter, pewter, wash(disc(32, 26, 12), pewter.shade, 0.6))),
];
