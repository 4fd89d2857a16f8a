import { at, box, capsule, cloud, type Drawing, flat, gleam, oval, swung } from "@gridcade/svg-paint";
import { line, outlined, solid } from "../drawing/paint.js";
import { copper, flame, gold, ice, ink, iron, pink, red, skin, snow, steel, teal, white, wood } from "../palette.js";
import type { Monster } from "./animation.js";
import { biped } from "./biped.js";
import { eyes } from "./face.js";

/** The fastest monster, thanks to the rocket on his back. */
export const scienceKnight: Monster = {
  name: "science-knight",
  height: 88,
  scale: 0.97,
  shadowRadius: 30,
  draw: (pose) => {
    const jet = 20 + Math.cos(pose.phase * 3) * 4;
    const lens = (x: number): Drawing => [outlined(oval(x, -1, 8.2), copper.base), flat(oval(x, -1, 5.8), ice.light)];
    return biped(pose, {
      legs: { hip: [5, -20], radius: 4.2, stride: 12, material: iron, boots: copper },
      arms: { shoulder: [11, -38], length: 14, radius: 4.2, material: snow, hands: teal },
      lean: 9,
      back: at(
        -22,
        -39,
        [
          pose.mood !== "beaten" && [
            outlined(`M-6 12Q-8 22 0 ${jet + 12}Q8 22 6 12Z`, flame.base),
            flat(`M-3 13L0 ${jet + 4}L3 13Z`, flame.light),
          ],
          solid(box(-8, -12, 16, 25, 4), copper, 4),
          solid("M-9-10Q-7-19 0-23Q7-19 9-10Z", red, 3),
        ],
        { turn: 24 },
      ),
      torso: solid("M-12-45H12L15-16Q0-11-18-16Z", snow, 4, [
        flat("M1-45H10L9-12H4Z", teal.base),
        line("M-16-24H16", iron.base, 3.4),
      ]),
      headAt: [2, -57],
      head: [
        swung(Math.sin(pose.phase) * 10 - 10, -3, -14, [
          line("M-3-14V-24", ink, 3.4),
          outlined(oval(-3, -25, 3.8), gold.light),
        ]),
        solid("M-17 2C-19-22 18-22 18 1Q18 15 0 15T-17 2Z", teal, 5, [
          flat("M-6 7H20V17H-6Z", steel.base),
          line("M1 9V14M6 9V14M11 9V13", ink, 1.6),
          line("M-19-1H0", iron.shade, 5),
          gleam(-7, -11, 4),
        ]),
        lens(13),
        lens(0),
        eyes(pose.mood, { x: 6.5, y: -1, radius: 4.4, apart: 6.5 }),
      ],
      weapon: [
        solid("M-3-19H3V-12L10-1Q11 3 6 3H-6Q-11 3-10-1L-3-12Z", ice, 2, flat("M-12-7H12V5H-12Z", pink.base)),
        outlined(box(-4, -22, 8, 4), wood.base),
      ].map((part) => at(3, -6, part)),
    });
  },
};

export const foolKnight: Monster = {
  name: "fool-knight",
  height: 100,
  shadowRadius: 33,
  draw: (pose) => {
    const jingle = Math.sin(pose.phase * 2) * 2.5;
    const bell = (x: number, y: number): Drawing => solid(oval(x, y, 4.2), gold, 1.5);
    return biped(pose, {
      legs: { hip: [7, -22], radius: 4.8, stride: 12, material: steel, boots: red },
      arms: { shoulder: [15, -43], length: 16, radius: 4.8, material: steel, hands: snow },
      lean: -3,
      torso: [
        solid(
          "M-14-50H14Q22-34 18-17L9-22L1-15L-8-22L-18-17Q-22-34-14-50Z",
          red,
          4,
          flat("M2-52H24V-33H2ZM2-33H-24V-12H2Z", gold.base),
        ),
        solid(cloud(1, -49, 17, 5, 8, 1), snow, 2),
      ],
      headAt: [2, -64],
      head: [
        solid(`M0-10Q6-30 20-28Q29-26 29 ${-14 + jingle}Q20-20 15-8Z`, gold, 3),
        solid(`M4-10Q0-34-17-31Q-29-28-31 ${-13 - jingle}Q-20-21-15-7Z`, red, 4),
        bell(29, -12 + jingle),
        bell(-31, -11 - jingle),
        solid(box(-17, -13, 34, 28, 11), steel, 4),
        solid(box(-8, -8, 25, 21, 9), skin, 2),
        solid("M-18-8Q0-14 18-9L17-15Q0-20-17-14Z", steel, 2),
        eyes(pose.mood, { x: 5, y: -2, radius: 4, apart: 5.4 }),
        outlined("M-3 6Q4 8 11 6Q9 13 4 13T-3 6Z", pose.mood === "marching" ? white : red.shade),
        solid(oval(12, 4, 4), red, 1.5),
      ],
      // A lance striped like a maypole.
      weapon: swung(28, 0, 0, [
        outlined(capsule([0, 12], [0, -6], 2.4), wood.base),
        solid("M-6-8L0-52L6-8Z", snow, 2, line("M-8-12L8-19M-8-24L8-31M-8-36L8-43", red.base, 4.5)),
        solid("M-10-4Q0-16 10-4Z", gold, 2),
      ]),
    });
  },
};
