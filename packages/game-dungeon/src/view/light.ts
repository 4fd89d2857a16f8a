import { forEachVisibleCell } from "@gridcade/render-loop";
import { isLit, TRAPPER } from "../rules/index.js";
import { type Frame, inSight, LAYERS, type Point } from "./frame.js";
import { drawnAt } from "./positions.js";

// The depths of gloom that the art has tiles for.
const [BRIGHT, DUSK, REMEMBERED, UNKNOWN] = [0, 1, 2, 3];
const DEPTHS_PER_SECOND = 14;
/** Further than this from every creature, in cells, the light is failing. */
const TORCH_REACH = 4.3;

export interface Light {
  draw(frame: Frame): void;
  /** The next frame shows the light as it is, and does not fade to it. */
  clear(): void;
}

function depthOf({ view, chart }: Frame, torches: readonly Point[], x: number, y: number): number {
  if (chart.at(x, y) === " ") return UNKNOWN;
  const lit = isLit(view, y * view.width + x);
  // The trapper works in what the creatures do not see, so it must stay easy to read.
  if (view.seat === TRAPPER) return lit ? BRIGHT : DUSK;
  if (!lit) return REMEMBERED;
  return torches.some((torch) => Math.hypot(torch.x - x - 0.5, torch.y - y - 0.5) < TORCH_REACH) ? BRIGHT : DUSK;
}

export function createLight(): Light {
  let depths = new Float32Array(0);
  let fadedAt = 0;

  function fade(frame: Frame, torches: readonly Point[]): void {
    const { view, now } = frame;
    const fresh = depths.length !== view.cells.length;
    if (fresh) depths = new Float32Array(view.cells.length);
    const most = fresh ? UNKNOWN : (now - fadedAt) * DEPTHS_PER_SECOND;
    fadedAt = now;
    depths.forEach((depth, cell) => {
      const change = depthOf(frame, torches, cell % view.width, Math.floor(cell / view.width)) - depth;
      depths[cell] = depth + Math.max(-most, Math.min(most, change));
    });
  }

  return {
    draw(frame) {
      const { surface, view, chart, fraction, sway } = frame;
      const { width, height } = view;
      const torches = view.creatures.filter(({ below }) => !below).map((creature) => drawnAt(creature, fraction));
      fade(frame, torches);

      surface.layer(LAYERS.light);
      if (view.seat === TRAPPER)
        forEachVisibleCell(surface, { columns: width, rows: height }, (x, y) => {
          if (chart.at(x, y) === "." && isLit(view, y * width + x)) surface.tile("watched", x, y);
        });
      torches.forEach((torch, i) => {
        // A crowd shares out one torch's light, or it would bleach the floor.
        const crowd = torches.reduce(
          (sum, { x, y }) => sum + Math.max(0, 1 - Math.hypot(x - torch.x, y - torch.y) / 3),
          0,
        );
        const scale = 4.6 + 0.12 * Math.sin(sway * 9 + i * 2);
        if (inSight(surface, torch)) surface.sprite("torchlight", torch.x, torch.y, { scale, alpha: 0.22 / crowd });
      });

      // A tile blends the four cells around a corner.
      const shown = (x: number, y: number): number =>
        x < 0 || y < 0 || x >= width || y >= height ? UNKNOWN : Math.round(depths[y * width + x] ?? UNKNOWN);
      // Nothing is a mere memory to the trapper, so only the ground is dimmed.
      surface.layer(view.seat === TRAPPER ? LAYERS.light : LAYERS.gloom);
      forEachVisibleCell(surface, { margin: 1 }, (x, y) => {
        // Far from all that is known, nothing was drawn that needs hiding.
        if (!chart.anyIn(x - 2, y - 2, x + 1, y + 1)) return;
        const corners = `${shown(x - 1, y - 1)}${shown(x, y - 1)}${shown(x - 1, y)}${shown(x, y)}`;
        if (corners !== "0000") surface.tile(`gloom-${corners}`, x - 0.5, y - 0.5);
      });
    },
    clear() {
      depths = new Float32Array(0);
    },
  };
}
