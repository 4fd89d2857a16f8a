import { box, capsule, type Drawing, flat, gleam, oval } from "@gridcade/svg-paint";
import type { Quirk } from "../../rules/index.js";
import { blue, bone, gold, green, ink, red, steel, violet, white } from "../palette.js";
import { line, outlined, solid } from "../sprite.js";

/** A quirk is worn on the head, where a crowd does not hide it. Each rests on (0, 0). */
export const HATS: Readonly<Record<Quirk, Drawing>> = {
  greedy: [
    solid("M-18 4L-23-22L-10-11L0-28L10-11L23-22L18 4Q0 8-18 4Z", gold, 3),
    outlined(oval(0, -4, 4.5), red.base),
    [-23, 0, 23].map((x) => outlined(oval(x, x ? -23 : -29, 3.2), violet.base)),
  ],
  // A saucepan for a helmet.
  cowardly: [
    solid(capsule([-18, -3], [-38, -9], 4), red, 2),
    solid("M-20 2L-18-18Q-17-23-11-23H11Q17-23 18-18L20 2Z", steel, 4, [
      gleam(-9, -15, 5),
      line("M7-15l4 4l-4 4", steel.shade, 2),
    ]),
    solid(box(-24, -1, 48, 7, 3.5), steel, 2),
  ],
  sleepy: [
    solid(
      "M20 0C18-30-10-38-26-22Q-33-14-33-4L-26-3Q-24-10-19-11L-20 0Z",
      blue,
      3,
      line("M-22-8Q0-18 22-8M-22-27Q-12-28-14-14M-10-22Q2-27 14-22", white, 4, 0.85),
    ),
    solid(box(-23, -3, 46, 10, 5), bone, 2),
    solid(oval(-31, 1, 7), bone, 2),
  ],
  // A parrot.
  copycat: [
    solid("M-6-10L-29-2L-24 4L-2-2Z", blue, 2),
    solid("M-11-8C-12-18-6-20-5-26C-2-40 17-37 16-24C16-16 14-12 12-6C8 6-9 5-11-8Z", red, 3),
    solid("M-14-4C-14-18 4-20 4-10Q1 0-14-4Z", green, 2),
    outlined("M13-29Q26-29 22-15Q19-20 13-20Z", gold.base),
    flat(oval(7, -27, 4.6), white),
    flat(oval(8, -27, 2.2), ink),
  ],
};
