import { noise } from "@gridcade/random";
import type { Surface } from "@gridcade/render-loop";

export const BACKGROUND = "#0b0d26";
const STARS = 70;

/** Far things drift slowly and near ones fast. It all follows from the time, so there is nothing to store. */
export function drawBackdrop(surface: Surface, seconds: number): void {
  const { width, height } = surface;
  const drift = (start: number, speed: number, margin: number): number =>
    ((start + seconds * speed + margin) % (height + 2 * margin)) - margin;
  surface.sprite("nebula-0", 110, drift(170, 2, 230), { scale: 4.6 });
  surface.sprite("nebula-1", 420, drift(420, 3, 230), { scale: 4.6 });
  for (let star = 0; star < STARS; star++) {
    const depth = star % 10 === 0 ? 2 : star % 2;
    surface.sprite(`star-${depth}`, noise(1, star, 0) * width, drift(noise(2, star, 0) * height, 10 + 16 * depth, 5));
  }
  surface.sprite("planet", 385, drift(145, 4, 400), { scale: 1.9 });
  surface.sprite("horizon", width / 2, height, { scale: 2 });
}
