import { toTicks } from "../rules/numbers.js";
import { landOf, nearestCell, offsetBetween } from "../rules/queries.js";
import { NONE, type State } from "../rules/state.js";
import { incubatorToFill } from "./incubators.js";
import { LAYERS, type Painter } from "./painter.js";

const ORBIT = 1.05;
// A map may be paved with eggs or incubators, and then any of them will do.
const MOST_WEIGHED = 2000;

function* firstOf(cells: Iterable<number>): Iterable<number> {
  let left = MOST_WEIGHED;
  for (const cell of cells) {
    if (left-- === 0) return;
    yield cell;
  }
}

/** Pointers to the nearest egg and the incubator to fill, the mark of a tap, and each incubator's gauge. */
export function drawGuides(painter: Painter, state: State, centre: { x: number; y: number }): void {
  const { surface } = painter;
  const { player } = state;
  const { place, land } = landOf(state);
  const { width } = place.map;
  const atCell = (cell: number, visit: (x: number, y: number) => void): void =>
    painter.forEachImage((cell % width) + 0.5, Math.floor(cell / width) + 0.5, visit);

  surface.layer(LAYERS.marks);
  if (player.goal !== NONE)
    atCell(player.goal, (x, y) => surface.sprite("target", x, y, { rotation: painter.seconds * 2 }));

  surface.layer(LAYERS.guides);
  for (const { cell, eggs, warmed } of land.incubators) {
    if (eggs === 0) continue;
    atCell(cell, (x, y) => {
      surface.rect(x - 0.44, y - 0.72, 0.88, 0.16, "#43305e");
      surface.rect(x - 0.41, y - 0.69, (0.82 * warmed) / toTicks(place.timings.hatch), 0.1, "#ffdf66");
      painter.count(eggs, x, y - 0.95, 0.36);
    });
  }

  const point = (cell: number | undefined, icon: string, orbit: number): void => {
    if (cell === undefined) return;
    const offset = offsetBetween(place, player.cell, cell);
    const [toX, toY] = [
      (player.cell % width) + 0.5 + offset.x - centre.x,
      Math.floor(player.cell / width) + 0.5 + offset.y - centre.y,
    ];
    const distance = Math.hypot(toX, toY);
    const alpha = distance - orbit - 1;
    if (alpha <= 0) return;
    const at = (reach: number): [number, number] => [
      centre.x + (toX / distance) * reach,
      centre.y + (toY / distance) * reach,
    ];
    surface.sprite("pointer", ...at(orbit + 0.42), { rotation: Math.atan2(toY, toX), alpha, scale: 1.05 });
    // On a badge, so that it is not taken for a real egg.
    surface.circle(...at(orbit), 0.27, "#fff8e8", { alpha });
    surface.circle(...at(orbit), 0.24, "#17505a", { alpha });
    surface.sprite(icon, ...at(orbit), { scale: 0.5, alpha });
  };
  // They would cover the thing that is asking.
  if (state.question) return;
  point(nearestCell(place, player.cell, firstOf(land.eggs.keys())), "icon-egg", ORBIT);
  if (player.eggs > 0)
    point(incubatorToFill(state, land.incubators.slice(0, MOST_WEIGHED)), "icon-incubator", ORBIT + 0.95);
}
