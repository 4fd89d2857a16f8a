import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, box, type Drawing, flat, inked, oval, star, swung, within } from "@gridcade/svg-paint";
import { twinkle } from "../drawing/emblems.js";
import { line, outlined, solid } from "../drawing/paint.js";
import { sprite } from "../drawing/sprite.js";
import { blue, darkWood, foliage, gold, ink, red, steel, white } from "../palette.js";

function trophy(): Drawing {
  const handle = solid("M44-68C98-84 96-6 30 6L32-8C76-18 78-62 44-54Z", gold, 4);
  const leaf = (x: number, y: number, turn: number): Drawing =>
    at(x, y, solid("M0 0Q-13-14 0-31Q13-14 0 0Z", foliage, 4), { turn });
  const laurel = [leaf(74, 42, 18), leaf(66, 60, 62), leaf(65, 58, -12), leaf(48, 76, 84), leaf(48, 72, 8)];
  return [
    inked([
      [1, -1].map((side) => at(0, 0, [handle, laurel], { scale: [side, 1] })),
      solid("M-9 14H9Q6 46 28 54V62H-28V54Q-6 46-9 14Z", gold, 6),
      solid("M-52-76H52C54-20 36 20 0 22C-36 20-54-20-52-76Z", gold, 14, line("M-37-56Q-36-28-26-10", white, 6, 0.75)),
      solid(box(-58, -88, 116, 16, 8), gold, 4),
      solid(box(-17, 20, 34, 10, 5), gold, 3),
      solid(star(1, -32, 26, 13), red, 4),
      solid(box(-44, 60, 88, 32, 6), darkWood, 6),
      solid(box(-24, 69, 48, 14, 3), gold, 3),
    ]),
    twinkle(-80, -84, 13, gold.light),
    twinkle(44, -80, 16),
    twinkle(86, -4, 9, gold.light),
  ];
}

function brokenShield(): Drawing {
  const crack = "L-10-52L12-28L-12 0L10 26L-6 52L0 88";
  const arms = [
    flat("M0-70Q28-56 58-60C62 4 42 48 0 72C-42 48-62 4-58-60Q-28-56 0-70Z", blue.base),
    flat("M0-70Q28-56 58-60C62 4 42 48 0 72Z", blue.shade),
    line("M0-70Q28-56 58-60C62 4 42 48 0 72C-42 48-62 4-58-60Q-28-56 0-70Z", ink, 2.6),
    solid("M-28 30V-8L-34-14V-36H-20V-26H-8V-36H8V-26H20V-36H34V-14L28-8V30Z", gold, 5),
    line("M-48-40l14 10M34 20l10-12M-34 34l9 3", steel.base, 2.6, 0.7),
  ];
  const half = (side: number): Drawing => {
    const shape = `M0-86${crack}C${side * 54} 60 ${side * 76} 8 ${side * 70}-74Q${side * 32}-68 0-86Z`;
    return at(
      side * 5,
      side * 3,
      swung(side * 7, 0, 88, [
        outlined(shape, steel.base),
        within(shape, [flat(shape, side < 0 ? steel.base : steel.shade), arms]),
        outlined(shape, "none"),
        [-65, -10].map((y, i) => outlined(oval(side * (64 - i * 2), y, 2.6), gold.base)),
      ]),
    );
  };
  return inked([half(-1), half(1), outlined("M-4-82L5-92L7-76Z", steel.base)]);
}

export const outcomeIcons: readonly SpriteSource[] = [
  sprite("icon-trophy", 108, trophy()),
  sprite("icon-broken-shield", 108, brokenShield()),
];
