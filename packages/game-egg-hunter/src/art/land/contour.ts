import { type Point, polygon } from "@gridcade/svg-paint";
import type { Outline } from "../studio/outlines.js";
import { type Corner, corners, NORTH } from "./masks.js";

/** A line that follows the edge of a patch of tiles. */
export interface Contour {
  /** How far it lies inside the tile on the north, on the east and west, and on the south. */
  readonly inset: readonly [north: number, flank: number, south: number];
  /** The height of its slow wave. */
  readonly swell?: number;
  /** The height of its scallops: they bulge outward, or inward when it is negative. */
  readonly scallop?: number;
}

const HALF = 32;
/** Where the patch goes on, the outline runs this far past the tile, so that no stroke of it shows there. */
const BEYOND = HALF + 6;
const SAMPLES: readonly number[] = [...Array(19).keys()].map((index) => index / 18);

/**
 * The part of a tile that lies within a contour. Waves and scallops come to nothing at the tile's edges and at its
 * middle, which is why any two tiles join.
 */
export function patch(mask: number, contour: Contour): Outline {
  return polygon(
    corners.flatMap((corner) => {
      const points = quarter(mask, corner, contour).map(
        ([x, y]): Point => [HALF + x * corner.dx, HALF + y * corner.dy],
      );
      return corner.dx === corner.dy ? points.reverse() : points;
    }),
  );
}

/** One quarter, measured outward from the tile's centre, from its north or south side round to its flank. */
function quarter(mask: number, { bit, cap, flank, dx, dy }: Corner, contour: Contour): Point[] {
  const { inset, swell = 0, scallop = 0 } = contour;
  const [insetX, insetY] = [inset[1], inset[cap === NORTH ? 0 : 2]];
  const frill = (t: number, count: number): number => scallop * Math.abs(Math.sin(Math.PI * t * count));
  const wave = (t: number, side: number): number =>
    frill(t, 3) + swell * (side > 0 ? 1 : -0.7) * Math.sin(Math.PI * t) ** 2;
  const arc = (t: number, rx: number, ry: number, bulge: number): Point => [
    (rx + bulge) * Math.sin((t * Math.PI) / 2),
    (ry + bulge) * Math.cos((t * Math.PI) / 2),
  ];

  if (mask & bit) return [[BEYOND, BEYOND]];
  if (mask & cap && mask & flank) {
    const cove = SAMPLES.map((t): Point => {
      const [x, y] = arc(1 - t, insetX, insetY, -frill(t, insetX > 10 ? 2 : 1));
      return [HALF - x, HALF - y];
    });
    return [[HALF - insetX, BEYOND], ...cove, [BEYOND, HALF - insetY]];
  }
  if (mask & flank) {
    return [...SAMPLES.map((t): Point => [HALF * t, HALF - insetY + wave(t, dx)]), [BEYOND, HALF - insetY]];
  }
  if (mask & cap) {
    return [[HALF - insetX, BEYOND], ...SAMPLES.map((t): Point => [HALF - insetX + wave(t, dy), HALF * (1 - t)])];
  }
  return SAMPLES.map((t) => arc(t, HALF - insetX, HALF - insetY, frill(t, 3)));
}
