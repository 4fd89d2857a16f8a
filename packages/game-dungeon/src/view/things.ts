import { isTrap, type SeenThing } from "../rules/index.js";
import type { Chart } from "./chart.js";
import { centreOf, centreOfIndex, type Frame, inSight, LAYERS } from "./frame.js";
import { drawnAt } from "./positions.js";

function spriteOf(chart: Chart, { kind, uses, x, y }: SeenThing): string {
  const state = uses > 0 ? "" : "-spent";
  if (kind !== "door") return `thing-${kind}${state}`;
  // Seen from one side, some of a door's neighbours are still unknown.
  const openness = (dx: number, dy: number): number => "# .".indexOf(chart.at(x + dx, y + dy));
  const across = openness(-1, 0) + openness(1, 0) <= openness(0, -1) + openness(0, 1);
  return `thing-door-${across ? "across" : "along"}${state}`;
}

function drawThing({ surface, chart, sway, signScale }: Frame, thing: SeenThing): void {
  const { kind, uses, hidden, captive } = thing;
  const { x, y } = centreOf(thing);
  const flat = isTrap(kind) || kind === "stairs" || (uses === 0 && kind !== "door");
  // Whoever stands on the same cell is in front of it.
  surface.layer(flat ? LAYERS.flat : LAYERS.standing + y - 0.45);
  if (kind === "cage" && uses > 0) {
    surface.sprite("thing-cage-back", x, y);
    if (captive) surface.sprite(`captive-${captive}`, x, y + 0.03, { rotation: 0.08 * Math.sin(sway * 5 + x) });
  }
  const scale = kind === "mushroom" && uses > 0 ? Math.min(1, 0.36 + 0.16 * uses) : 1;
  surface.sprite(spriteOf(chart, thing), x, y + 0.27 * (1 - scale), { scale, alpha: hidden ? 0.55 : 1 });
  if (uses > 0 && (kind === "chest" || kind === "lure")) {
    const glint = Math.sin(sway * 2.5 + x * 3 + y);
    if (glint > 0.5) surface.sprite("spark", x - 0.22, y - 0.2, { scale: 2 * (glint - 0.5), rotation: sway });
  }
  surface.layer(LAYERS.marks);
  if (hidden) surface.sprite("unseen", x + 0.3, y - 0.3, { scale: 0.85 * signScale });
}

/** Furniture and traps, and what traps let loose. */
export function drawThings(frame: Frame): void {
  const { surface, view, fraction, sway } = frame;
  for (const thing of view.things) if (inSight(surface, thing)) drawThing(frame, thing);

  for (const boulder of view.boulders) {
    const { x, y } = drawnAt(boulder, fraction);
    if (!inSight(surface, boulder)) continue;
    surface.layer(LAYERS.standing + y + 0.4);
    surface.sprite("shadow", x, y + 0.33, { scale: 1.2 });
    surface.sprite("boulder", x, y - 0.05, { rotation: (x + y) * 2.4 });
  }

  surface.layer(LAYERS.air);
  for (const cell of view.gas) {
    const centre = centreOfIndex(view, cell);
    const drift = sway * 1.3 + cell * 2.4;
    if (inSight(surface, centre))
      surface.sprite("gas", centre.x + 0.08 * Math.cos(drift), centre.y + 0.08 * Math.sin(drift), {
        rotation: drift / 3,
        scale: 1.1,
        alpha: 0.8,
      });
  }
}
