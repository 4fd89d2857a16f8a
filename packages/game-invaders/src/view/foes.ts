import { animationFrame, clamp, type Surface } from "@gridcade/render-loop";
import { RECOIL_TICKS } from "../rules/arcade/damage.js";
import type { FoeKind } from "../rules/arcade/numbers.js";
import type { Boss, Foe, Point } from "../rules/arcade/state.js";

/** The kinds that the classic game has too, which are drawn larger here. */
const ANIMATED: Partial<Record<FoeKind, string>> = {
  manta: "invader-0",
  medusa: "invader-1",
  reaper: "invader-2",
  deserter: "deserter",
};
const LARGER = 1.25;
const HURT = "#ff9d7a";

/** The name of a sprite that shows this kind. */
export function portraitOf(kind: FoeKind, frame = 0): string {
  return ANIMATED[kind] ? `${ANIMATED[kind]}-${frame}` : kind;
}

export function drawFoe(surface: Surface, foe: Foe, { x, y }: Point, calm: boolean): void {
  const { kind, id, flight, warning } = foe;
  const time = surface.time + id / 7;
  const recoil = foe.recoil / RECOIL_TICKS;
  const bank = flight === "holding" ? 0 : clamp((foe.previousX - foe.x) / 6, -0.7, 0.7);
  const shiver = warning > 0 && !calm ? 0.16 * Math.sin(time * 45) : 0;
  const breath = ANIMATED[kind] ? 0 : 0.04 * Math.sin(time * 6);
  surface.sprite(portraitOf(kind, animationFrame([0, 1, 2, 3], time, { rate: 7 })), x, y - 5 * recoil, {
    scale: ANIMATED[kind] ? LARGER : 1,
    scaleX: 1 + breath + 0.25 * recoil,
    scaleY: 1 - breath - 0.2 * recoil,
    rotation: bank + shiver,
    tint: recoil > 0 ? HURT : undefined,
  });
}

/** It loses its horns in the second phase, and its fangs in the third, when it also cracks and burns. */
export function drawBoss(surface: Surface, hull: Foe, { phase }: Boss, at: Point): void {
  const recoil = hull.recoil / RECOIL_TICKS;
  const { x } = at;
  const scale = LARGER;
  const y = at.y - 2.5 * recoil;
  const flex = 0.04 * Math.sin(surface.time * 3) + (hull.warning > 0 ? 0.1 : 0);
  for (const part of ["claw", "fang", "horn"].slice(0, 3 - phase))
    for (const flip of [false, true])
      surface.sprite(`boss-${part}`, x, y, { scale, flip, rotation: flip ? flex : -flex });
  surface.sprite("boss", x, y, { scale });
  if (phase > 0) surface.sprite("boss-cracks", x, y, { scale });
  if (phase > 1) surface.sprite("boss-cracks", x, y, { scale, flip: true });
  for (const [fire, across] of [60, -66, -26, 34].slice(0, 2 * phase).entries()) {
    const frame = animationFrame([1, 2, 3, 4, 5], surface.time + fire / 5, { rate: 9 });
    surface.sprite(`blast-${frame}`, x + across, y - 8 - 3 * frame, { scale: 0.4 });
  }
}
