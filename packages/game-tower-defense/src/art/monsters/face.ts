import { at, type Drawing, flat, glow, oval } from "@gridcade/svg-paint";
import { line } from "../drawing/paint.js";
import { ink, white } from "../palette.js";
import type { Mood } from "./animation.js";

interface Eyes {
  /** The point between them. */
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** From that point to each eye. At 0 there is only one. */
  readonly apart: number;
  readonly scowl?: boolean;
  /** They are lights of this colour, with no pupils. */
  readonly lit?: string;
}

/** Eyes that look right: screwed shut when hurt, and crossed out when beaten. */
export function eyes(mood: Mood, { x, y, radius: r, apart, scowl, lit }: Eyes): Drawing {
  const eye = (side: number): Drawing => {
    const s = r * 0.7;
    if (mood === "hurt") return line(`M${side * s} ${-s}L${-side * s} 0L${side * s} ${s}`, lit ?? ink, 2.8);
    if (mood === "beaten") return line(`M${-s} ${-s}L${s} ${s}M${s} ${-s}L${-s} ${s}`, lit ?? ink, 2.8);
    const ball = oval(0, 0, r, r * 1.15);
    return [
      lit
        ? [glow(0, 0, r * 2, r * 2, lit, 0.5), flat(ball, lit), flat(oval(r * 0.2, 0, r * 0.5), white)]
        : [
            flat(ball, white),
            line(ball, ink, 1.7),
            flat(oval(r * 0.3, r * 0.1, r * 0.52, r * 0.62), ink),
            flat(oval(r * 0.12, -r * 0.18, r * 0.2), white),
          ],
      scowl && line(`M${side * r * 1.15} ${-r * 1.4}L${-side * r * 0.95} ${-r * 0.75}`, ink, 3.2),
    ];
  };
  return (apart ? [1, -1] : [-1]).map((side) => at(x + side * apart, y, eye(side)));
}
