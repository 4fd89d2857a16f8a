import type { Path, Point } from "./state.js";

type Pair = readonly [x: number, y: number];

export interface Route {
  readonly seconds: number;
  readonly points: readonly [Pair, Pair, Pair, Pair];
}

// Across, each is measured from its lane, and may be mirrored. It is at its lowest near that lane, so that
// most close kills are to be had there, and it never reaches the ships' row.
// biome-ignore format: a route a line
/** The last point gives way to the flier's place in the formation. */
export const ENTRIES: readonly Route[] = [
  { seconds: 3.2, points: [[-220, -30], [-90, 500], [60, 590], [0, 180]] },
  { seconds: 3.4, points: [[-140, -30], [210, 550], [-170, 550], [0, 180]] },
  { seconds: 3.4, points: [[-380, -30], [-40, 400], [40, 660], [0, 180]] },
  { seconds: 3.2, points: [[-60, -30], [-150, 560], [110, 540], [0, 180]] },
];

// biome-ignore format: a route a line
export const PASSES: readonly Route[] = [
  { seconds: 4.0, points: [[-190, -30], [-40, 600], [40, 600], [190, -30]] },
  { seconds: 4.4, points: [[-200, -30], [260, 600], [-260, 600], [200, -30]] },
  { seconds: 4.2, points: [[-340, -30], [-20, 560], [90, 640], [-60, -30]] },
  { seconds: 4.2, points: [[-60, -30], [-110, 640], [40, 560], [340, -30]] },
];

// biome-ignore format: a route a line
/** Under the formation, where nothing is in the way of a shot. */
export const COURIER: Route = { seconds: 6.5, points: [[-280, 300], [-60, 370], [60, 270], [280, 330]] };

export function pathOf({ points }: Route, lane: number, mirrored: boolean): Path {
  const at = ([x, y]: Pair): Point => ({ x: mirrored ? lane - x : lane + x, y });
  return [at(points[0]), at(points[1]), at(points[2]), at(points[3])];
}

/** `share` goes from 0 to 1. */
export function pointOn([from, first, second, end]: Path, share: number, to = end): Point {
  const rest = 1 - share;
  const [a, b, c, d] = [rest * rest * rest, 3 * rest * rest * share, 3 * rest * share * share, share * share * share];
  return {
    x: a * from.x + b * first.x + c * second.x + d * to.x,
    y: a * from.y + b * first.y + c * second.y + d * to.y,
  };
}
