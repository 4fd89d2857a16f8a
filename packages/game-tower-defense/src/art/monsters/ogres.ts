import { box, capsule, cloud, type Drawing, flat, type Material, oval } from "@gridcade/svg-paint";
import { line, outlined, solid } from "../drawing/paint.js";
import { blue, bone, copper, darkWood, gold, ink, iron, ogreGreen, red, snow, steel, wood } from "../palette.js";
import type { Monster, Mood } from "./animation.js";
import { biped } from "./biped.js";
import { eyes } from "./face.js";

/** The family's head: a small skull, a wide jaw and two tusks. */
function ogreHead(mood: Mood, hide: Material): Drawing {
  return [
    solid("M-13-7L-28-12Q-26 3-14 4Z", hide, 2),
    solid("M-16-4C-16-24 16-24 17-4Q24 2 22 10C18 22-16 22-18 10Q-19 2-16-4Z", hide, 4),
    mood === "marching" ? line("M-7 10Q5 6 18 9", ink, 2.6) : outlined(oval(5, 10, 9, 4.5), red.shade),
    outlined("M-7 10Q-9 3-5 0Q-3 5-1 9Z", bone.base),
    outlined("M13 9Q15 4 18 0Q21 5 18 10Z", bone.base),
    flat(oval(7, 2, 5, 3), hide.shade),
  ];
}

function belly(hide: Material, marks?: Drawing): Drawing {
  return solid("M-20-64Q0-74 20-64C32-50 32-22 2-20C-30-20-32-48-20-64Z", hide, 7, [
    flat(oval(6, -37, 15, 12), hide.light, 0.6),
    line("M6-34q2 2 4 0", hide.shade, 2),
    marks,
  ]);
}

const loincloth = "M-25-31Q0-22 26-31L25-18L17-21L12-12L4-18L-4-11L-11-18L-19-14L-26-20Z";

export const malletOgre: Monster = {
  name: "mallet-ogre",
  height: 108,
  scale: 0.97,
  shadowRadius: 40,
  draw: (pose) =>
    biped(pose, {
      legs: { hip: [11, -24], radius: 7, stride: 11, material: ogreGreen, boots: ogreGreen },
      arms: { shoulder: [21, -57], length: 21, radius: 7, material: ogreGreen, hands: ogreGreen },
      torso: [belly(ogreGreen, line("M-16-68L26-30", darkWood.base, 7)), solid(loincloth, darkWood, 3)],
      headAt: [3, -74],
      head: [
        solid("M-4-16Q-14-26-8-31Q-5-27-2-27Q0-33 6-32Q3-26 5-16Z", red, 2),
        ogreHead(pose.mood, ogreGreen),
        eyes(pose.mood, { x: 5, y: -6, radius: 4.2, apart: 6.2, scowl: true }),
      ],
      weapon: [
        solid(capsule([0, 14], [0, -36], 3.4), darkWood, 2),
        solid(box(-21, -56, 42, 27, 7), wood, 5, [
          line("M-12-58V-27M12-58V-27", iron.base, 5),
          line("M-5-47H4M-3-40H6", wood.shade, 1.8),
        ]),
      ],
    }),
};

export const ogreKnight: Monster = {
  name: "ogre-knight",
  height: 110,
  scale: 0.97,
  shadowRadius: 40,
  draw: (pose) =>
    biped(pose, {
      legs: { hip: [11, -24], radius: 6.5, stride: 11, material: iron, boots: iron },
      arms: { shoulder: [21, -56], length: 19, radius: 6.5, material: iron, hands: ogreGreen },
      back: solid(`M-10-68Q-34-62 ${-42 + Math.sin(pose.phase) * 4} -18L-30-22L-22-14L0-24Z`, red, 5),
      torso: [
        solid("M-22-32H23L25-15Q0-8-24-15Z", red, 3),
        solid("M-21-64Q0-72 21-64C30-48 26-34 22-28Q0-21-22-28C-27-36-29-50-21-64Z", iron, 6, [
          line("M7-60Q11-46 8-34", iron.light, 2.4),
          line("M-26-33Q0-24 26-33", darkWood.base, 7),
        ]),
        outlined(box(2, -33, 10, 9), gold.base),
      ],
      headAt: [4, -73],
      head: [
        solid("M12-18Q24-20 22-33Q34-20 17-8Z", bone, 2),
        ogreHead(pose.mood, ogreGreen),
        eyes(pose.mood, { x: 5, y: -4, radius: 3.8, apart: 6.4 }),
        solid("M-19 2C-24-32 22-32 20-8L8-5L6 0L3-5L-9-8L-11 3Z", iron, 4, line("M2-26Q6-16 5-6", iron.light, 3)),
        solid("M-10-19Q-22-20-21-34Q-36-18-15-9Q-9-12-10-19Z", bone, 3),
      ],
      weapon: [
        solid(capsule([0, 16], [0, -44], 3), darkWood, 2),
        solid("M-4-38H4Q10-39 14-48Q30-30 14-13Q10-24 4-26H-4Z", steel, 4),
      ],
      shield: [
        solid(oval(2, 0, 16, 18), steel, 3),
        solid(oval(2, 0, 11.5, 13.5), red, 3),
        solid(oval(3, 0, 4.5), gold, 1.5),
      ],
    }),
};

export const blueOgre: Monster = {
  name: "blue-ogre",
  height: 122,
  shadowRadius: 46,
  scale: 1.075,
  draw: (pose) =>
    biped(pose, {
      legs: { hip: [12, -24], radius: 7.5, stride: 13, material: blue, boots: blue },
      arms: { shoulder: [24, -58], length: 24, radius: 8.5, material: blue, hands: blue },
      lean: 5,
      torso: [belly(blue), solid(loincloth, gold, 3, line("M-18-29l3 9M-6-27l2 9M7-27l-1 8M18-29l-2 6", ink, 3))],
      headAt: [5, -74],
      head: [
        solid(cloud(-5, -4, 24, 20, 9, 2), snow, 5),
        ogreHead(pose.mood, blue),
        solid("M-3-16Q-2-28 6-35Q6-26 10-16Q3-12-3-16Z", gold, 2),
        eyes(pose.mood, { x: 5, y: -5, radius: 6.6, apart: 0, scowl: true }),
      ],
      weapon: [
        [-42, -31, -20].map((y, i) =>
          outlined(`M${-16 + i * 2} ${y}L0 ${y - 8}L${16 - i * 2} ${y}L0 ${y + 8}Z`, steel.base),
        ),
        solid(
          capsule([0, 12], [0, -42], 3, 10),
          { ...darkWood, light: copper.base },
          4,
          flat(oval(0, -42, 2.4) + oval(0, -31, 2.2) + oval(0, -20, 2), steel.base),
        ),
      ],
    }),
};
