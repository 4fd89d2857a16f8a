import { at, boulder, cloud, type Drawing, flat, glow, oval, swung } from "@gridcade/svg-paint";
import { line, outlined, solid } from "../drawing/paint.js";
import { flame, foliage, granite, ice, ink, iron, pink, stone } from "../palette.js";
import type { Monster } from "./animation.js";
import { biped } from "./biped.js";
import { eyes } from "./face.js";

const moss = (x: number, y: number, rx: number, ry: number): Drawing => [
  flat(cloud(x + 1, y + 2.5, rx, ry, 8, 3), foliage.shade),
  flat(cloud(x, y, rx, ry, 8, 3), foliage.light),
];

export const stoneChild: Monster = {
  name: "stone-child",
  height: 84,
  shadowRadius: 33,
  scale: 0.95,
  rubble: granite,
  draw: (pose) =>
    biped(pose, {
      legs: { hip: [8, -14], radius: 5.8, stride: 8, material: granite, boots: granite },
      arms: { shoulder: [16, -30], length: 13, radius: 6, material: granite, hands: granite },
      torso: solid(boulder(0, -24, 18, 14, 4), granite, 5, line("M3-25l4 4l-4 4l-4-4Z", ice.light, 2)),
      headAt: [2, -50],
      head: [
        swung(Math.sin(pose.phase) * 12, -2, -18, [
          outlined("M-2-18Q-16-19-15-29Q-3-30-2-18Z", foliage.base),
          outlined("M-2-18Q-2-32 11-31Q11-20-2-18Z", foliage.light),
        ]),
        solid("M-24-8L-15-19L8-21L22-13L26 4L18 17L-10 19L-24 10Z", granite, 6, [
          moss(-10, -18, 17, 6),
          line("M-24 2l7 1l3 6M14-19l-2 6l4 3", granite.shade, 2),
          flat(oval(-1, -1, 6.6, 7.2) + oval(15, -1, 6.2, 7.2), iron.shade),
          flat(oval(-8, 8, 4, 2.4), pink.base, 0.5),
          pose.mood === "marching" ? line("M4 10Q8 13 12 10", ink, 2.4) : flat(oval(8, 11, 4, 3), ink),
        ]),
        eyes(pose.mood, { x: 7, y: -1, radius: 3.8, apart: 8, lit: ice.base }),
      ],
    }),
};

export const stoneGiant: Monster = {
  name: "stone-giant",
  height: 156,
  shadowRadius: 60,
  scale: 0.975,
  rubble: granite,
  draw: (pose) => {
    const swing = Math.cos(pose.phase);
    const heave = Math.cos(2 * pose.phase - 0.7) * 3;
    const lava = pose.mood === "beaten" ? iron.shade : flame.base;
    const block = (x: number, y: number, rx: number, ry: number, seed: number, marks?: Drawing): Drawing =>
      solid(boulder(x, y, rx, ry, seed), granite, rx * 0.3, marks);
    // Its limbs are loose boulders, which the biped's smooth ones cannot show.
    const arm = (x: number, degrees: number): Drawing =>
      at(
        x,
        -110 + heave,
        [
          block(0, 26, 13, 18, 2),
          block(1, 55, 20, 23, 9, line("M-7 64v12M4 65v13M-16 46l9 3l4-6", granite.shade, 2.6)),
          block(0, -2, 23, 21, 5, moss(-5, -17, 19, 8)),
        ],
        { turn: degrees },
      );
    const leg = (side: number): Drawing => {
      const lift = Math.max(0, side * Math.sin(pose.phase)) * 9;
      const step = -side * swing * 12;
      return [
        block(side * 15 + step * 0.4, -38 - lift * 0.6, 14, 17, 6),
        at(
          side * 10 + step * 1.2,
          -lift - side * 2,
          solid(
            "M-15 1L-13-22L-4-27L11-24L14-12L21-8L22 1Q4 5-15 1Z",
            granite,
            5,
            line("M7-5V3M14-5V3", granite.shade, 2.2),
          ),
        ),
      ];
    };
    return [
      arm(35, -11 - swing * 8),
      leg(1),
      leg(-1),
      at(
        0,
        heave,
        swung(swing * 2, 0, -40, [
          block(0, -54, 26, 16, 3),
          solid("M-38-112L-20-134L16-136L38-116L36-82L22-58L-18-56L-34-80Z", granite, 10, [
            moss(-10, -134, 24, 8),
            glow(10, -82, 24, 24, lava, 0.55),
            line("M10-82L-6-90L-12-84M10-82L26-90M10-82L6-68L12-60", lava, 3),
            line("M-30-78l12 2l4 10", granite.shade, 2.6),
          ]),
          outlined("M10-93L19-82L10-71L1-82Z", pose.mood === "beaten" ? lava : flame.light),
        ]),
      ),
      arm(-36, 9 + swing * 9),
      at(13, -127 + heave * 1.2, [
        solid("M-17-12L-12-24L10-26L20-16L22 12L14 21L-10 21L-18 10Z", { ...granite, light: stone.light }, 5, [
          flat("M-12-9L5-4L22-10V3L5 3L-10 3Z", iron.shade),
          line(
            pose.mood === "marching" ? "M-6 15L-3 10H13L16 15" : "M-3 13H14",
            ink,
            pose.mood === "marching" ? 2.6 : 6,
          ),
          line("M-3-26l3 7l-4 5", granite.shade, 2.2),
        ]),
        eyes(pose.mood, { x: 5, y: -2, radius: 3.4, apart: 8, lit: flame.light }),
      ]),
    ];
  },
};
