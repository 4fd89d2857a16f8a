import { noise } from "@gridcade/random";
import type { Surface } from "@gridcade/render-loop";

export const BACKGROUND = "#0b0d26";
const STARS = 70;
const HAZE = 0.35;
const FADE_SECONDS = 1.5;

interface Sky {
  readonly left: string;
  readonly right: string;
  readonly body?: { readonly name: string; readonly x: number; readonly y: number; readonly scale: number };
  /** The body is far off, and no target. */
  readonly isHazy?: boolean;
}

const PLANET: Sky = { left: "violet", right: "cobalt", body: { name: "planet", x: 385, y: 145, scale: 1.9 } };
const MOON: Sky = { left: "cobalt", right: "lime", body: { name: "moon", x: 120, y: 170, scale: 1.9 } };
const MOTHERSHIP: Sky = { left: "coral", right: "violet", body: { name: "mothership", x: 250, y: 135, scale: 2 } };

/** Each wave has the next of these. In Arcade, the mothership looms for a stage, and then leaves the sky to attack. */
export const SKIES: Readonly<Record<"classic" | "arcade", readonly Sky[]>> = {
  classic: [PLANET, MOON, MOTHERSHIP],
  arcade: [
    PLANET,
    MOON,
    { left: "lime", right: "violet" },
    { ...MOTHERSHIP, isHazy: true },
    { left: "coral", right: "coral" },
  ],
};

interface Moment {
  /** Far things drift slowly and near ones fast. It all follows from this, so there is nothing to store. */
  readonly seconds: number;
  readonly wave: number;
  readonly round: readonly Sky[];
  /** How long ago the wave began: its sky fades in over the one before. */
  readonly age: number;
}

export function drawBackdrop(surface: Surface, { seconds, wave, round, age }: Moment): void {
  const { width, height } = surface;
  const drift = (start: number, speed: number, margin: number): number =>
    ((start + seconds * speed + margin) % (height + 2 * margin)) - margin;
  const arrived = Math.min(1, age / FADE_SECONDS);
  const skies = [1 - arrived, arrived].flatMap((alpha, at) => {
    const sky = round[(wave - 2 + at) % round.length];
    return sky && alpha > 0 ? [{ ...sky, alpha }] : [];
  });

  for (const { left, right, alpha } of skies) {
    surface.sprite(`nebula-${left}`, 110, drift(170, 2, 230), { scale: 9.2, alpha });
    surface.sprite(`nebula-${right}`, 420, drift(420, 3, 230), { scale: 9.2, alpha });
  }
  for (let star = 0; star < STARS; star++) {
    const depth = star % 10 === 0 ? 2 : star % 2;
    surface.sprite(`star-${depth}`, noise(1, star, 0) * width, drift(noise(2, star, 0) * height, 10 + 16 * depth, 5));
  }
  for (const { body, alpha, isHazy } of skies)
    if (body)
      surface.sprite(body.name, body.x, body.y + 25 * Math.sin(seconds / 9), {
        scale: body.scale,
        alpha: isHazy ? alpha * HAZE : alpha,
      });
  surface.sprite("horizon", width / 2, height, { scale: 2 });
}
