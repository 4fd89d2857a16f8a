import { at, box, capsule, flat, oval, swung } from "@gridcade/svg-paint";
import { line, outlined, solid } from "../drawing/paint.js";
import { bone, ink, night, red, skin, wood } from "../palette.js";
import type { Monster } from "./animation.js";
import { eyes } from "./face.js";

/** He hangs from a paper glider, high enough that the gap above his shadow says that he flies. */
export const ninja: Monster = {
  name: "ninja",
  height: 128,
  shadowRadius: 28,
  draw: ({ phase, mood }) => {
    const flutter = Math.sin(phase * 2) * 4;
    const kick = Math.cos(phase) * 4;
    const wing = "M46-108Q10-126-34-122Q-28-114-32-108Q-40-106-50-98Q-36-98-30-90Q-18-98-6-94Q18-104 46-108Z";
    return at(
      0,
      Math.sin(phase) * 2.5,
      swung(Math.cos(phase) * 3, 0, -90, [
        line("M-14-98L-12-78M26-104L23-78", ink, 3),
        solid(wing, red, 4, [
          flat("M46-108L-32-108L-52-98L-26-102Z", bone.base),
          flat(oval(-6, -115, 8, 4), bone.base),
          line("M46-108L-32-108M46-108L-30-92", red.shade, 2),
        ]),
        solid(capsule([-6, -48], [-16 - kick, -35], 5, 4), night, 2),
        solid(capsule([-10, -52], [-27 + kick, -42], 5, 4), night, 2),
        solid(capsule([8, -60], [23, -78], 4), night, 2),
        solid(capsule([2, -62], [-7, -51], 11, 9.5), night, 4, line("M-16-60L2-44", red.base, 4.5)),
        outlined(
          `M-6-74Q-20 ${-80 + flutter}-38 ${-72 - flutter}L-32 ${-68 - flutter}L-36 ${-62 - flutter}Q-20 ${-72 + flutter}-6-68Z`,
          red.base,
        ),
        solid(capsule([-4, -61], [-13, -79], 4), night, 2),
        outlined(oval(-13, -80, 4.4), wood.light),
        outlined(oval(24, -80, 4.4), wood.light),
        solid(oval(7, -74, 15.5, 14), night, 4, line("M-10-80Q8-86 24-81", red.base, 4.5)),
        outlined(box(-2, -79, 24, 13, 6), skin.base),
        eyes(mood, { x: 11, y: -73, radius: 3.9, apart: 5.2 }),
      ]),
    );
  },
};
