import { lerp } from "@gridcade/render-loop";
import type { GameEvent } from "../rules/index.js";
import { drawSigned } from "./digits.js";
import { type Frame, inSight, type Point } from "./frame.js";

export type Roll = Extract<GameEvent, { type: "die" }>;

const FLIGHT = 0.4;
const BOUNCE = 0.22;
const FADE = 0.25;
/** In seconds, from leaving the queue to vanishing. */
export const DIE_LIFE = 1.7;
const SIZE = 0.46;

/** Dice that are out at once on one cell lie side by side: `slot` 0 in the middle, then right and left in turn. */
function restingPlace({ x, y }: Point, slot: number, signScale: number): Point {
  const aside = Math.ceil(slot / 2) * (slot % 2 ? 1 : -1);
  return { x: x + aside * 0.85 * signScale, y };
}

/** A die flies from the queue to the act that took it, lands, and shows what it came to. */
export function drawDie(
  { surface, marks, calm, signScale }: Frame,
  roll: Roll,
  at: Point,
  slot: number,
  age: number,
): void {
  const rest = restingPlace(at, slot, signScale);
  const face = `die-${roll.value}`;
  const from = calm ? undefined : marks.diceFrom;
  if (from && age < FLIGHT) {
    const along = (share: number): [number, number] => [
      lerp(from.x, rest.x, share),
      lerp(from.y, rest.y, share * share) - 0.3 * Math.sin(Math.PI * share),
    ];
    const share = age / FLIGHT;
    for (const lag of [3, 2, 1])
      if (share > lag * 0.07)
        surface.sprite("spark", ...along(share - lag * 0.07), {
          scale: (1.4 - 0.3 * lag) * signScale,
          alpha: 1 - 0.2 * lag,
        });
    surface.sprite(face, ...along(share), {
      scale: SIZE * signScale * (1 + 0.6 * Math.sin(Math.PI * share)),
      rotation: 2 * Math.PI * share,
    });
    return;
  }
  if (!inSight(surface, rest)) return;

  const settled = calm ? 1 : Math.min(1, (from ? age - FLIGHT : age) / BOUNCE);
  const bounce = Math.sin(Math.PI * settled);
  const alpha = Math.min(1, (DIE_LIFE - age) / FADE);
  const { x } = rest;
  const y = rest.y - 0.12 * bounce;
  surface.sprite(`luck-${roll.luck}`, x, y, { scale: 0.72 * signScale * (0.6 + 0.4 * settled + 0.3 * bounce), alpha });
  surface.sprite(face, x, y, { scale: SIZE * signScale, alpha });
  if (roll.knack === 0) return;
  const [badgeX, badgeY] = [x + 0.36 * signScale, y + 0.24 * signScale];
  surface.sprite("knack", badgeX, badgeY, { scale: 0.68 * signScale, alpha });
  drawSigned(surface, roll.knack, roll.knack > 0 ? "good" : "bad", badgeX, badgeY, { scale: 0.56 * signScale, alpha });
}
