import type { Shape } from "@gridcade/svg-paint";

/** How flat a circle on the ground looks from the camera. */
export const foreshortening = 0.42;

/** The wall of an upright cylinder or cone on x = 0, between the centres of its two ends. */
export function drum(top: number, bottom: number, topRadius: number, bottomRadius: number = topRadius): Shape {
  const arc = (radius: number): string => `A${radius} ${radius * foreshortening} 0 0 1`;
  return `M${-topRadius} ${top}${arc(topRadius)} ${topRadius} ${top}L${bottomRadius} ${bottom}${arc(bottomRadius)} ${-bottomRadius} ${bottom}Z`;
}
