import { at, cloud, type Drawing, flat, glow, inked } from "@gridcade/svg-paint";
import { snowflake, twinkle } from "../drawing/emblems.js";
import { hoop, roundWall } from "../drawing/masonry.js";
import { bleached, line, outlined, solid } from "../drawing/paint.js";
import { blue, gold, granite, ice, snow, white } from "../palette.js";
import type { TowerDrawing } from "./tower.js";

/** A faceted shard that stands on (x, y). */
export function crystal(x: number, y: number, halfWidth: number, height: number, lean = 0): Drawing {
  const [w, tip, shoulder] = [halfWidth, -height, -height + halfWidth * 1.35];
  const shape = `M0 ${tip}L${w} ${shoulder}L${w * 0.6} 0L0 ${w * 0.2}L${-w * 0.6} 0L${-w} ${shoulder}Z`;
  const facet = (side: number): string =>
    `M0 ${tip}L${side * w} ${shoulder}L${side * w * 0.6} 0L${side * w * 0.25} ${w * 0.1}L${side * w * 0.42} ${shoulder + 3}Z`;
  return at(
    x,
    y,
    [
      flat(shape, ice.base),
      flat(facet(-1), ice.light),
      flat(facet(1), ice.shade),
      line(`M${-w} ${shoulder}L${-w * 0.42} ${shoulder + 3}H${w * 0.42}L${w} ${shoulder}`, white, 1.4, 0.7),
      outlined(shape, "none"),
    ],
    { turn: lean },
  );
}

/** A spire of ice on a snowy plinth. */
export const iceTower: TowerDrawing = (tier, firing) => {
  const top = 13 - tier * 5;
  const radius = 31 + tier * 2;
  const spire = [
    tier === 2 && [crystal(-14, top - 4, 10, 72, -17), crystal(14, top - 4, 10, 68, 18)],
    tier > 0 && [crystal(-18, top, 9, 46, -34), crystal(18, top, 9, 44, 35)],
    crystal(0, top, 17 + tier * 1.5, 88 + tier * 7),
    crystal(-15, top + 5, 8, 31, -22),
    crystal(15, top + 6, 7.5, 26, 24),
  ];
  return [
    glow(0, -46, 54, 54, ice.light, firing ? 0.9 : 0.15 + tier * 0.1),
    inked([
      solid(cloud(0, 33, 40 + tier * 3, 14, 11, 3), snow, 4),
      roundWall(top, 28, radius, radius + 3, tier === 0 ? granite : blue),
      tier === 2 && hoop(22, radius + 3, 6, gold),
      at(
        0,
        top,
        solid(
          `M${-radius - 2} 0C${-radius}-19 ${radius}-19 ${radius + 2} 0Q${radius + 1} 11 26 11L22 22L17 14Q12 19 6 16L1 26L-4 16Q-12 19-17 14L-22 20L-26 11Q${-radius - 1} 11 ${-radius - 2} 0Z`,
          snow,
          3,
        ),
      ),
      firing ? bleached(spire, 0.55) : spire,
    ]),
    at(0, -40 - tier * 3, snowflake(white, ice.shade, 3), { scale: 0.24 + tier * 0.03 }),
    firing
      ? [twinkle(22, -50, 32, ice.shade), twinkle(22, -50, 26)]
      : [twinkle(-30, -58, 6), twinkle(29, -70 - tier * 4, 5)],
  ];
};
