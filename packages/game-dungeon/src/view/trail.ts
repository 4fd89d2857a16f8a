import type { Cell, DistanceField } from "@gridcade/grid-collision";
import { indexOf } from "../rules/index.js";
import { centreOf, type Frame, inSight, LAYERS } from "./frame.js";
import { fieldTo } from "./steps.js";

/** A chart lasts as long as its floor looks the same, which for the trapper is as long as the floor. */
const fields = new WeakMap<Frame["chart"], DistanceField>();

/** Shows the trapper the flock's shortest way to the stairs, as footprints. It may well take another. */
export function drawTrail({ surface, view, chart, marks, sway, signScale }: Frame): void {
  const stairs = marks.trail && view.things.find(({ kind }) => kind === "stairs");
  if (!stairs) return;
  const field = fields.get(chart) ?? fieldTo(stairs, view);
  fields.set(chart, field);
  const stepsFrom = (cell: Cell): number => field.distances[indexOf(view, cell)] ?? 0;
  const flock = view.creatures.filter(({ below }) => !below).sort((a, b) => stepsFrom(a) - stepsFrom(b));

  surface.layer(LAYERS.light);
  // From the middle of the flock, so that one stray does not draw the trail after it.
  let at: Cell | undefined = flock[flock.length >> 1];
  while (at) {
    const next: Cell | undefined = field.next(at);
    const { x, y } = centreOf(at);
    if (next && inSight(surface, at))
      surface.sprite("footprints", x, y, {
        rotation: Math.atan2(next.y - at.y, next.x - at.x),
        scale: Math.min(1.3, signScale),
        alpha: 0.55 + 0.2 * Math.sin(sway * 4 + stepsFrom(at) * 0.7),
      });
    at = next;
  }
}
