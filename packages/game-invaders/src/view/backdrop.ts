import { noise } from "@gridcade/random";
import type { Surface } from "@gridcade/render-loop";

export const BACKGROUND = "#0b0d26";
const STARS = 70;
const FADE_SECONDS = 1.5;

/** Each wave has the next of these. */
const SKIES = [
  { left: "violet", right: "cobalt", body: "planet", x: 385, y: 145, scale: 1.9 },
  { left: "cobalt", right: "lime", body: "moon", x: 120, y: 170, scale: 1.9 },
  { left: "coral", right: "violet", body: "mothership", x: 250, y: 135, scale: 2 },
] as const;

interface Moment {
  /** Far things drift slowly and near ones fast. It all follows from this, so there is nothing to store. */
  readonly seconds: number;
  readonly wave: number;
  /** How long ago the wave began: its sky fades in over the one before. */
  readonly age: number;
}

export function drawBackdrop(surface: Surface, { seconds, wave, age }: Moment): void {
  const { width, height } = surface;
  const drift = (start: number, speed: number, margin: number): number =>
    ((start + seconds * speed + margin) % (height + 2 * margin)) - margin;
  const arrived = Math.min(1, age / FADE_SECONDS);
  const skies = [1 - arrived, arrived].flatMap((alpha, at) => {
    const sky = SKIES[(wave - 2 + at) % SKIES.length];
    return sky && alpha > 0 ? [{ ...sky, alpha }] : [];
  });

  for (const { left, right, alpha } of skies) {
    surface.sprite(`nebula-${left}`, 110, drift(170, 2, 230), { scale: 4.6, alpha });
    surface.sprite(`nebula-${right}`, 420, drift(420, 3, 230), { scale: 4.6, alpha });
  }
  for (let star = 0; star < STARS; star++) {
    const depth = star % 10 === 0 ? 2 : star % 2;
    surface.sprite(`star-${depth}`, noise(1, star, 0) * width, drift(noise(2, star, 0) * height, 10 + 16 * depth, 5));
  }
  for (const { body, x, y, scale, alpha } of skies)
    surface.sprite(body, x, y + 25 * Math.sin(seconds / 9), { scale, alpha });
  surface.sprite("horizon", width / 2, height, { scale: 2 });
}
