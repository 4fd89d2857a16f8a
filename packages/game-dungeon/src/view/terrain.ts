import { animationFrame, forEachVisibleCell } from "@gridcade/render-loop";
import { type Frame, LAYERS } from "./frame.js";

const LOOKS = ["cellar", "crypt", "caves", "maze", "forge"];
/** How far a wall tile reaches above the corner that it lies across. */
const WALL_RISE = 100 / 128;
/** The mask of a tile with walls above and floor below. */
const FRONT = 3;

/** Sixteen bits that depend on a place alone, so that both seats see the same decor. */
function hashOf(x: number, y: number, floor: number): number {
  const mixed = Math.imul(x + 17, 0x2c1b3c6d) ^ Math.imul(y + 31, 0x297a2d39) ^ Math.imul(floor, 0x68e31da5);
  return Math.imul(mixed ^ (mixed >>> 15), 0x45d9f3b1) >>> 16;
}

export function drawTerrain({ surface, view, chart, sway }: Frame): void {
  const look = LOOKS[(view.floor - 1) % LOOKS.length];
  const cells = { columns: view.width, rows: view.height };
  const taken = new Set(view.things.map(({ x, y }) => y * view.width + x));
  surface.layer(LAYERS.ground);

  forEachVisibleCell(surface, cells, (x, y) => {
    if (!chart.looksOpen(x, y)) return;
    const hash = hashOf(x, y, view.floor);
    surface.tile(`${look}-floor-${hash & 3}`, x, y);
    if ((hash >> 2) % 9 === 0 && chart.at(x, y) === "." && !taken.has(y * view.width + x))
      surface.sprite(`${look}-litter-${(hash >> 9) & 3}`, x + 0.4 + (hash >> 14) * 0.06, y + 0.55, {
        flip: (hash & 256) > 0,
      });
  });

  forEachVisibleCell(surface, { columns: view.width + 1, rows: view.height + 2, margin: 1 }, (x, y) => {
    // A row further down than up, since a tile lies mostly above its corner.
    if (!chart.anyIn(x - 1, y - 2, x, y)) return;
    const wall = (dx: number, dy: number): number => (chart.looksOpen(x + dx, y + dy) ? 0 : 1);
    const mask = wall(-1, -1) | (wall(0, -1) << 1) | (wall(-1, 0) << 2) | (wall(0, 0) << 3);
    const worn = mask === FRONT && hashOf(x, y, view.floor) & 16 ? "-worn" : "";
    if (mask > 0) surface.tile(`${look}-wall-${mask}${worn}`, x - 0.5, y - WALL_RISE);
  });

  forEachVisibleCell(surface, { ...cells, margin: 1 }, (x, y) => {
    if (chart.at(x, y) !== "#" || chart.at(x, y + 1) !== "." || taken.has((y + 1) * view.width + x)) return;
    const hash = hashOf(x, y, view.floor);
    if ((x + 2 * y) % 4 === 0 && hash % 3 > 0)
      surface.sprite(
        `${look}-lamp-${animationFrame([0, 1, 2, 1], sway + (hash % 7) / 5, { rate: 7 })}`,
        x + 0.5,
        y + 0.72,
      );
    else if (hash % 6 === 0) surface.sprite(`${look}-ornament-${(hash >> 8) & 1}`, x + 0.5, y + 0.72);
  });
}
