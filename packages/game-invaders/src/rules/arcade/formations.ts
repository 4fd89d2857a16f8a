import { cos, sin } from "@gridcade/render-loop";
import { TICKS_PER_SECOND } from "../numbers.js";
import { FIELD } from "./numbers.js";
import type { Arcade, Motion, Point } from "./state.js";

/** A formation's small fry, its gunners and its leaders. Each stage casts them anew. */
export type Role = "a" | "b" | "c";

interface Formation {
  readonly motions: readonly Motion[];
  readonly places: readonly (Point & { readonly role: Role })[];
}

const CELL = { width: 44, height: 36 };
const CENTRE_Y = 185;

function drawn(motions: readonly Motion[], ...rows: string[]): Formation {
  const places = rows.flatMap((row, down) =>
    [...row].flatMap((role, across) =>
      role === "."
        ? []
        : {
            role: role as Role,
            x: (across - (row.length - 1) / 2) * CELL.width,
            y: (down - (rows.length - 1) / 2) * CELL.height,
          },
    ),
  );
  return { motions, places };
}

// biome-ignore format: each is a picture
export const FORMATIONS: readonly Formation[] = [
  drawn(["sway", "breathe", "creep"],
    "b..bcb..b",
    "aa.....aa",
    ".aab.baa.",
    "..aaaaa..",
    "...aaa..."),
  drawn(["creep", "ripple"],
    "..c..c..",
    "abbaabba",
    "aaaaaaaa",
    ".aaaaaa."),
  drawn(["wheel"],
    ".aaa.",
    "ababa",
    "aacaa",
    "ababa",
    ".aaa."),
  drawn(["sway", "ripple", "breathe"],
    ".c.....c.",
    "bab...bab",
    "aaa...aaa",
    "aaa...aaa",
    ".a.....a."),
  drawn(["breathe", "sway"],
    "...aca...",
    ".aabbbaa.",
    "aa.....aa",
    "aa.....aa",
    "ab.....ba"),
  drawn(["ripple", "creep"],
    "b.c.b.c.b",
    ".a.a.a.a.",
    "a.b.a.b.a",
    ".a.a.a.a.",
    "a.a.a.a.a"),
  drawn(["wheel", "breathe"],
    "aa.aa",
    "abbba",
    ".aca.",
    "abbba",
    "aa.aa"),
  drawn(["sway", "creep"],
    "aa..c..aa",
    ".aabbbaa.",
    "...aaa...",
    ".aab.baa.",
    "aa.....aa"),
  drawn(["ripple", "sway"],
    "....c....",
    "...bab...",
    "..baaab..",
    ".aaaaaaa.",
    "aa.aaa.aa"),
];

/** Where a place in the formation is now. */
export function positionOf({ motion, clock }: Arcade, { x, y }: Point): Point {
  const time = clock / TICKS_PER_SECOND;
  const middle = FIELD.width / 2;
  switch (motion) {
    case "sway":
      return { x: middle + x + 52 * sin(time * 0.9), y: CENTRE_Y + y + 10 * sin(time * 1.8) };
    case "breathe": {
      const size = 1.08 + 0.16 * sin(time * 1.5);
      return { x: middle + x * size, y: CENTRE_Y + 8 + y * size };
    }
    case "ripple":
      return { x: middle + x + 30 * sin(time * 0.7), y: CENTRE_Y + 14 + y + 24 * sin(time * 2.2 + x / 60) };
    case "creep":
      return { x: middle + x + 48 * sin(time * 1.2), y: CENTRE_Y + y + Math.min(130, 7 * time) };
    case "wheel": {
      const [along, across] = [cos(time * 0.7), sin(time * 0.7)];
      return { x: middle + x * along - y * across + 95 * sin(time * 0.5), y: CENTRE_Y + 28 + x * across + y * along };
    }
  }
}
