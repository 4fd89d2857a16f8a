import { type Cell, createDistanceField, type DistanceField } from "@gridcade/grid-collision";
import { indexOf, type SeatView } from "../rules/index.js";
import { centreOf, type Frame, inSight, LAYERS } from "./frame.js";

/** A chart lasts as long as its floor looks the same, which for the trapper is as long as the floor. */
const fields = new WeakMap<Frame["chart"], DistanceField>();

function fieldTo(stairs: Cell, { width, height, cells }: SeatView): DistanceField {
  const blocked = Uint8Array.from(cells, (cell) => (cell === "." ? 0 : 1));
  const field = createDistanceField({ width, height, blocked });
  field.compute([stairs]);
  return field;
}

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
