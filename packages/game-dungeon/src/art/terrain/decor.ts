import type { SpriteSource } from "@gridcade/asset-build/sources";
import {
  at,
  boulder,
  box,
  cloud,
  type Drawing,
  faded,
  flat,
  glow,
  inked,
  type Material,
  oval,
  star,
  times,
} from "@gridcade/svg-paint";
import { longBone, skull } from "../icons/emblems.js";
import {
  blue,
  bone,
  darkWood,
  flame,
  gold,
  green,
  ink,
  iron,
  pink,
  red,
  rock,
  spirit,
  steel,
  straw,
  violet,
  wood,
} from "../palette.js";
import { line, outlined, solid, sprite } from "../sprite.js";

// What lies on the floor is flat and faint, with no outline, so that nobody taps it.
const crack = (colour: string, width = 3): Drawing =>
  line("M-34-12L-14-6L-6 8L14 6L32 20M-6 8L-12 24M14 6L22-10", colour, width);
const pebbles = faded(
  0.55,
  [
    [-16, 4, 10],
    [8, -8, 7],
    [14, 12, 5],
  ].map(([x = 0, y = 0, size = 0], i) => [
    flat(oval(x + 2, y + 4, size * 1.1, size * 0.7), ink, 0.6),
    flat(boulder(x, y, size, size * 0.75, i), rock.base),
  ]),
);
const puddle = (water: Material): Drawing =>
  faded(0.35, [
    flat("M-34 0C-34-18-8-12 4-16S38-12 34 2S10 12 0 16S-34 16-34 0Z", water.shade),
    line("M-20-3H-4M6 5H18", water.light, 3),
  ]);
const bones = faded(0.42, [
  at(-4, 0, longBone(), { turn: 25, scale: 0.6 }),
  at(10, 10, longBone(), { turn: -40, scale: 0.45 }),
]);
const hay = faded(
  0.6,
  times(9, (i) =>
    at(((i * 17) % 40) - 20, ((i * 11) % 24) - 12, line("M-12 0H12", straw.light, 2.5), { turn: i * 47 }),
  ),
);
const rune = faded(0.3, line(oval(0, 0, 30, 26) + star(0, 0, 24, 10, 4), spirit.base, 2.5));
const shards = faded(
  0.6,
  [
    [-14, 4],
    [6, -8],
    [14, 10],
  ].map(([x = 0, y = 0]) => flat(star(x, y, 8, 3.5, 4), spirit.shade)),
);
const grass = faded(
  0.75,
  [-16, 2, 16].map((x, i) => at(x, (i % 2) * 14, line("M0 0Q-2-10-9-15M2 0V-20M4 0Q6-9 13-13", green.base, 3))),
);
const blooms = (petal: string, size: number): Drawing =>
  [
    [-18, 4],
    [4, -10],
    [16, 10],
  ].map(([x = 0, y = 0]) => [flat(cloud(x, y, size, size, 5), petal), flat(oval(x, y, size * 0.45), gold.base)]);
const embers = [glow(0, 4, 50, 34, flame.shade, 0.25), crack(flame.shade, 4), crack(flame.base, 1.5)];

const banner = (cloth: Material): Drawing =>
  inked([
    solid("M-18-24H18V26L0 15L-18 26Z", cloth, 3, flat(star(0, -4, 11, 5, 4), gold.base)),
    outlined(box(-24, -28, 48, 6, 3), darkWood.light),
  ]);
const cask = inked([
  solid(oval(0, 4, 27), wood, 4, [line("M-9-22V30M9-22V30", wood.shade), line(oval(0, 4, 23), iron.shade, 5)]),
  outlined(box(-3, 6, 6, 14), gold.shade),
]);
const niche = [
  inked(outlined("M-24 26V-4A24 22 0 0 1 24-4V26Z", "#191630")),
  faded(0.8, inked(at(0, 10, skull()), 0.42)),
];
const chains = [-14, 14].map((x, side) =>
  times(4 - side, (i) => [
    line(oval(x, -20 + i * 11, 4, 7), ink, 6),
    line(oval(x, -20 + i * 11, 4, 7), iron.light, 2.5),
  ]),
);
const crystals = (gem: Material, size: number): Drawing =>
  inked(
    [-32, 30, 0].map((turn) =>
      at(turn / 4, 24, solid("M-7 0L-9-28L0-42L9-28L7 0Z", gem, 4), { turn, scale: turn ? 0.75 : 1 }),
    ),
    size,
  );
const drips = inked([-18, 16, 0].map((x, i) => solid(`M${x - 9}-30H${x + 9}L${x} ${i * 12 - 4}Z`, rock, 3)));
const vine = [
  line("M-14-30Q-24-8-12 4T-16 28M14-30Q22-14 12 0T16 16", green.shade, 4),
  at(0, -2, blooms(pink.base, 6)),
];
const furnace = [
  inked(outlined("M-28 30V0A28 24 0 0 1 28 0V30Z", flame.shade)),
  glow(0, 16, 26, 18, flame.light, 1),
  line("M-14-20V30M0-23V30M14-20V30M-27 6H27", ink, 4),
];
const tools = inked([
  [-14, 14].map((x) => outlined(box(x - 3, -22, 6, 46), wood.base)),
  solid(box(-27, -22, 26, 14), steel, 2),
  solid("M4-22H26L22-6H8Z", iron, 2),
]);

function fire(frame: number, heat: Material): Drawing {
  const lean = [-5, 1, 6][frame] ?? 0;
  const tongue = `M0 0C-17-2-13-18-6-24Q${lean - 2}-28 ${lean}-${38 + (frame % 2) * 5}C${lean + 6}-26 20-6 0 0Z`;
  return [
    flat(tongue, heat.shade),
    at(0, -1, flat(tongue, heat.base), { scale: 0.76 }),
    at(0, -2, flat(tongue, heat.light), { scale: 0.46 }),
  ];
}

const torch =
  (heat: Material) =>
  (frame: number): Drawing => [
    glow(0, -8, 92, 92, heat.base, 0.3 + 0.02 * frame, 0.08),
    inked([solid("M-5-2H5L3 24H-3Z", darkWood, 2), solid(box(-10, -6, 20, 9, 3), iron, 2)]),
    at(0, -5, fire(frame, heat)),
  ];
const glimmer = (frame: number): Drawing => [
  glow(0, 4, 92, 92, spirit.shade, 0.3 + 0.02 * frame, 0.08),
  crystals(spirit, 1),
  flat(star(frame * 12 - 12, frame * 5 - 10, 8, 2, 4), bone.light),
];
const fireflies = (frame: number): Drawing => [
  glow(0, 0, 92, 92, gold.light, 0.22 + 0.02 * frame, 0.08),
  inked([line("M0-30V-16", ink, 3), solid(box(-12, -14, 24, 32, 8), gold, 2), solid(box(-10, -19, 20, 8, 3), iron, 2)]),
  times(3, (i) => flat(oval(((i + frame) % 3) * 5 - 5, i * 8 - 5, 2.6), bone.light)),
];

const DECOR: Record<string, { floor: Drawing[]; wall: Drawing[]; lamp: (frame: number) => Drawing }> = {
  cellar: {
    floor: [hay, pebbles, puddle(blue), faded(0.35, crack(ink))],
    wall: [banner(red), cask],
    lamp: torch(flame),
  },
  crypt: { floor: [bones, rune, faded(0.4, crack(ink)), pebbles], wall: [niche, chains], lamp: torch(spirit) },
  caves: {
    floor: [pebbles, puddle(blue), shards, faded(0.35, crack(ink))],
    wall: [crystals(violet, 0.75), drips],
    lamp: glimmer,
  },
  maze: {
    floor: [grass, faded(0.7, blooms(bone.base, 4.5)), puddle(green), grass],
    wall: [vine, blooms(violet.light, 7)],
    lamp: fireflies,
  },
  forge: { floor: [embers, embers, pebbles, faded(0.5, crack(ink))], wall: [furnace, tools], lamp: torch(flame) },
};

export const decor: readonly SpriteSource[] = Object.entries(DECOR).flatMap(([look, { floor, wall, lamp }]) => [
  ...floor.map((drawing, i) => sprite(`${look}-litter-${i}`, drawing, 64)),
  ...wall.map((drawing, i) => sprite(`${look}-ornament-${i}`, drawing, 64)),
  ...times(3, (frame) => sprite(`${look}-lamp-${frame}`, lamp(frame))),
]);
