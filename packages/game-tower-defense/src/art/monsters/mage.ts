import { capsule, flat, gleam, oval, star } from "@gridcade/svg-paint";
import { twinkle } from "../drawing/emblems.js";
import { line, outlined, solid } from "../drawing/paint.js";
import { darkWood, gold, pink, plum, skin, snow, violet } from "../palette.js";
import type { Monster } from "./animation.js";
import { biped } from "./biped.js";
import { eyes } from "./face.js";

export const mage: Monster = {
  name: "mage",
  height: 96,
  shadowRadius: 30,
  draw: (pose) => {
    const flap = Math.sin(pose.phase) * 3;
    return biped(pose, {
      legs: { hip: [6, -16], radius: 4.2, stride: 9, material: plum, boots: darkWood },
      arms: { shoulder: [12, -36], length: 15, radius: 4.8, material: violet, hands: skin },
      torso: solid(
        `M-11-44H11Q16-26 19-11Q0-4 ${-23 + flap} -12Q-14-26-11-44Z`,
        violet,
        6,
        line("M-26-15Q0-7 22-15", gold.base, 3.4),
      ),
      headAt: [2, -52],
      head: [
        solid(oval(0, 0, 15, 13), skin, 3),
        solid(
          `M-14 0Q-8 6 3 5Q12 5 16 2Q18 18 ${4 - flap} 30Q-14 20-14 0Z`,
          snow,
          4,
          line("M-3 13Q-2 18 1 21M8 13Q8 17 6 20", snow.shade, 1.8),
        ),
        eyes(pose.mood, { x: 5, y: -1.5, radius: 4.2, apart: 5.4 }),
        solid(oval(8, 5, 4.4, 3.6), skin, 2),
        solid("M-25-5Q-20-15 0-16T24-11Q14-7 0-8Q-14-7-25-5Z", violet, 2),
        solid(`M-14-13Q-10-22-9-29Q-15-30 ${-22 + flap} -26Q-14-43 0-39Q8-30 14-15Q0-10-14-13Z`, violet, 5, [
          line("M-15-15Q0-12 15-17", gold.base, 5),
          flat(star(-1, -27, 5, 2.3), gold.light),
        ]),
      ],
      weapon: [
        outlined(capsule([0, 22], [0, -26], 2.6), darkWood.light),
        solid(oval(0, -34, 8), pink, 3, gleam(-2.5, -37, 3)),
        outlined("M-8-30Q0-24 8-30Q6-22 0-21Q-6-22-8-30Z", gold.base),
        twinkle(10, -45, 4 + flap * 0.7),
      ],
    });
  },
};
