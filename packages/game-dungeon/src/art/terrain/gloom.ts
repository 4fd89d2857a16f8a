import type { SpriteSource } from "@gridcade/asset-build/sources";
import { times } from "@gridcade/svg-paint";
import { darkness } from "../palette.js";
import { tile } from "../sprite.js";

/** How much is hidden: in full light, at the light's edge, in memory, and in the unknown, which is whole before its centre. */
const DEPTHS = [0, 0.36, 0.58, 1.2];
/** A gradient loses nothing by being stretched. */
const SIDE = 32;

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Blends the darkness at the centres of four cells, as one gradient for each row of pixels. */
function blend([nw = 0, ne = 0, sw = 0, se = 0]: readonly (number | undefined)[]): string[] {
  const stop = (offset: number, opacity: number): string =>
    `<stop offset="${offset.toFixed(3)}" stop-color="${darkness}" stop-opacity="${Math.min(1, opacity).toFixed(3)}"/>`;
  return times(SIDE, (y) => {
    const down = (y + 0.5) / SIDE;
    const [left, right] = [mix(nw, sw, down), mix(ne, se, down)];
    const whole = left > 1 === right > 1 ? "" : stop((1 - left) / (right - left), 1);
    const stops = stop(0, left) + whole + stop(1, right);
    return `<linearGradient id="r${y}">${stops}</linearGradient><path d="M0 ${y}h${SIDE}v1H0Z" fill="url(#r${y})"/>`;
  });
}

/** `gloom-0123` has those four depths in its corners, in reading order. Full light needs no tile. */
export const gloom: readonly SpriteSource[] = times(DEPTHS.length ** 4 - 1, (i) => {
  const corners = (i + 1).toString(DEPTHS.length).padStart(4, "0");
  return tile(`gloom-${corners}`, blend([...corners].map((depth) => DEPTHS[Number(depth)])), SIDE);
});
