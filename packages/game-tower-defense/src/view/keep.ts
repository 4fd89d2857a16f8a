import { animationFrame, type Surface } from "@gridcade/render-loop";
import type { State } from "../rules/state.js";
import { CENTRE, framesOf, standAt } from "./layers.js";

const FIRE = framesOf("fire", 3);
/** Where a fire breaks out, from the middle of the keep, once the share of lives left is under `below`. */
const FIRES = [
  { below: 1, x: 0.33, y: -0.1, scale: 0.7 },
  { below: 0.5, x: -0.3, y: -0.06, scale: 0.9 },
  { below: 0.25, x: 0.04, y: -0.36, scale: 1.1 },
];

/** The keep burns as lives are lost, and lies in ruins with the last. */
export function drawKeep(surface: Surface, { world, lives }: State, seconds: number): void {
  const [x, y] = [world.board.end.x + CENTRE, world.board.end.y + CENTRE];
  // In front of the monsters, which go in behind it.
  standAt(surface, y + 0.4);
  surface.sprite(lives > 0 ? "keep" : "keep-ruin", x, y);
  for (const [index, fire] of FIRES.entries()) {
    if (lives >= fire.below * world.level.life) return;
    const flame = animationFrame(FIRE, seconds + index / 8, { rate: 8 });
    surface.sprite(flame, x + fire.x, y + (lives > 0 ? fire.y : fire.y / 2 + 0.25), { scale: fire.scale });
  }
}
