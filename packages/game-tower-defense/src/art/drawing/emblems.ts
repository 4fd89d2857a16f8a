import {
  at,
  box,
  capsule,
  cloud,
  type Drawing,
  flat,
  gleam,
  type Material,
  oval,
  star,
  times,
} from "@gridcade/svg-paint";
import { bone, flame, gold, ink, red, steel, white, wood } from "../palette.js";
import { line, outlined, solid } from "./paint.js";

// Motifs that towers, shots, effects and icons share, so that one thing looks the same everywhere. All are centred.

/** 30 px across. */
export function skull(material: Material = bone): Drawing {
  return solid("M-14-2C-14-19 14-19 14-2Q14 5 8 7V12Q0 16-8 12V7Q-14 5-14-2Z", material, 3, [
    flat(oval(-5.6, -1, 4, 4.4), ink),
    flat(oval(5.6, -1, 4, 4.4), ink),
    flat("M0 3L2.2 7H-2.2Z", ink),
    line("M-2.8 10.5V14M2.8 10.5V14", ink, 1.6),
  ]);
}

/** 56 px long, pointing right. */
export function arrow(): Drawing {
  return [
    outlined(capsule([-22, 0], [14, 0], 2.6), wood.light),
    outlined("M-11 0L-17-7H-27L-22 0L-27 7H-17Z", red.base),
    solid("M28 0L10-8L13 0L10 8Z", steel, 2),
  ];
}

/** 76 px across. */
export function coin(): Drawing {
  return solid(oval(0, 0, 38), gold, 6, [
    line(oval(0, 0, 27), gold.shade, 4),
    flat(star(1.5, 3, 19, 9), gold.shade),
    flat(star(-0.5, 0.5, 19, 9), gold.light),
    gleam(-21, -22, 7),
  ]);
}

/** 76 px across, outlined by its own wider strokes. */
export function snowflake(colour: string, outline: string, outlineWidth: number): Drawing {
  const arms = (stroke: string, width: number): Drawing =>
    times(6, (i) => at(0, 0, line("M0 0V-35M-10-29L0-19L10-29", stroke, width), { turn: i * 60 }));
  return [arms(outline, 7 + 2 * outlineWidth), arms(colour, 7), flat(star(0, 0, 14, 8, 6), white)];
}

export function twinkle(x: number, y: number, size: number, colour: string = white): Drawing {
  return flat(star(x, y, size, size * 0.3, 4), colour);
}

export function puff(x: number, y: number, radius: number, material: Material, seed = 0): Drawing {
  return solid(cloud(x, y, radius, radius * 0.88, 6, seed), material, radius * 0.3);
}

export function muzzleFlash(x: number, y: number, size: number): Drawing {
  return [
    flat(star(x, y, size, size * 0.55, 7), flame.shade),
    flat(star(x, y, size * 0.8, size * 0.45, 7), flame.light),
    flat(oval(x, y, size * 0.32), white),
  ];
}

/** A swallow-tailed flag flying right from the top of a pole that stands on (0, 0). */
export function pennant(height: number, cloth: Material): Drawing {
  return [
    outlined(box(-1.8, -height, 3.6, height, 1), wood.base),
    at(2, 3 - height, solid("M0 0Q7-3 13 0T27 1L21 7L26 14Q19 16 13 13T0 14Z", cloth, 3)),
    outlined(oval(0, -height, 3), gold.base),
  ];
}
