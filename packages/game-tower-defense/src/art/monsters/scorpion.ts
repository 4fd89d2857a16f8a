import { at, capsule, type Drawing, gleam, type Material, oval, swung } from "@gridcade/svg-paint";
import { line, outlined, solid } from "../drawing/paint.js";
import { bone, ink, red } from "../palette.js";
import type { Monster } from "./animation.js";
import { eyes } from "./face.js";

const shell: Material = { light: "#ffc07d", base: "#f5763a", shade: "#c24436" };

function claw(x: number, y: number, gape: number): Drawing {
  return at(x, y, [
    solid(capsule([-14, 1], [-2, 0], 3.2), shell, 2),
    swung(gape, 0, 2, solid("M-2 1Q3 14 17 5Q9 5 5-1Z", shell, 2)),
    solid("M-6 2C-9-13 14-17 19-3Q11-6 7-2Q4 8-6 2Z", shell, 3, gleam(1, -6, 3)),
  ]);
}

export const scorpion: Monster = {
  name: "scorpion",
  height: 62,
  shadowRadius: 40,
  draw: ({ phase, mood }) => {
    const leg = (x: number, y: number, offset: number, colour: string): Drawing => {
      const step = Math.cos(phase + offset) * 5;
      const lift = Math.max(0, -Math.sin(phase + offset)) * 4;
      const knee = x - 5 + step * 0.5;
      return outlined(
        `M${x + 3} -14L${knee - 3} ${-11 - lift}Q${knee - 5} ${-5 - lift} ${x - 6 + step} ${y - lift}L${knee + 3} ${-7 - lift}L${x + 5} -9Z`,
        colour,
      );
    };
    const tail = [
      [-25, -21, 7.5],
      [-31, -31, 7],
      [-31, -42, 6.5],
      [-24, -50, 6.5],
    ] as const;
    const bob = Math.cos(2 * phase) * 1.2;
    return [
      [-12, -1, 10].map((x, i) => leg(x, -1, (i + 1) * Math.PI, shell.shade)),
      at(0, bob, [
        swung(Math.sin(phase) * 6, -20, -16, [
          tail.map(([x, y, radius]) => solid(oval(x, y, radius), shell, 3)),
          solid("M-12-57Q2-57 3-43Q-3-49-11-47Z", bone, 2),
          solid(oval(-14, -52, 7.5, 7), red, 3, gleam(-16, -55, 2.4)),
        ]),
        claw(32, -27 + Math.sin(phase) * 2, 10 - Math.cos(phase) * 16),
        solid(oval(-7, -17, 19, 12), shell, 4, line("M-15-29Q-20-17-15-5M-6-30Q-11-17-6-4", shell.shade, 2.2)),
      ]),
      [-18, -8, 2].map((x, i) => leg(x, 3, i * Math.PI, shell.base)),
      at(0, bob, [
        solid(oval(11, -20, 14.5, 13), shell, 3),
        eyes(mood, { x: 13, y: -25, radius: 4.8, apart: 5.6, scowl: true }),
        line("M12-15Q17-13 21-16", ink, 2),
        claw(24, -5 - Math.sin(phase) * 1.5, 10 + Math.cos(phase) * 16),
      ]),
    ];
  },
};
