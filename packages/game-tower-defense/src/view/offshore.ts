import { noise } from "@gridcade/random";
import { forEachVisibleCell, type Surface } from "@gridcade/render-loop";
import type { World } from "../rules/world.js";
import { CENTRE, LAYERS } from "./layers.js";

const SIGHTS = [
  { sprite: "offshore-reef", floats: false },
  { sprite: "offshore-boat", floats: true },
  { sprite: "offshore-islet", floats: false },
  { sprite: "offshore-whale", floats: true },
] as const;
/** There is one sight in each square of this many tiles a side, so that none crowds another. */
const PATCH = 4;

/** What there is to see on the open sea, clear of the shore. */
export function drawOffshore(surface: Surface, { level, board: { land }, plantSeed }: World, seconds: number): void {
  if (!level.water) return;
  surface.layer(LAYERS.ground);
  forEachVisibleCell(surface, { margin: 1 }, (x, y) => {
    if (x >= land.x - 1 && x <= land.x + land.width && y >= land.y - 1 && y <= land.y + land.height) return;
    const [column, row] = [Math.floor(x / PATCH), Math.floor(y / PATCH)];
    const offset = (salt: number): number => Math.floor(noise(plantSeed + salt, column, row) * (PATCH - 1));
    if (x !== column * PATCH + offset(0) || y !== row * PATCH + offset(1)) return;
    // Neighbouring patches never show the same.
    const { sprite, floats } = SIGHTS.at((column + 2 * row) % SIGHTS.length) ?? SIGHTS[0];
    const swell = floats ? Math.sin(seconds * 1.4 + x + y) : 0;
    surface.sprite(sprite, x + CENTRE, y + CENTRE + swell * 0.03, { rotation: swell * 0.05 });
  });
}
