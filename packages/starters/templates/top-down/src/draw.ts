import type { Cell } from "@gridcade/grid-collision";
import { forEachVisibleCell, lerp, type Surface } from "@gridcade/render-loop";
import { cellOf, isOpen, middleOf, type State, type Thief } from "./game";
import { look, placeOf } from "./guards";
import type { World } from "./world";

/** How far the thief sees, in cells. */
const SIGHT = 9;

/** Where a thief is, `fraction` of the way from the last tick to this one. */
export function placeOfThief({ x, y, previousX, previousY }: Thief, fraction: number): Cell {
  return { x: lerp(previousX, x, fraction), y: lerp(previousY, y, fraction) };
}

/** Each is a tag of `art/sprites.json`. */
function tilesAt({ crypt }: World, x: number, y: number): string[] {
  const chance = (Math.imul(x * 73 + y * 151, x * 31 + y * 17 + 7) >>> 3) % 40;
  if (!crypt.blocked[y * crypt.width + x])
    return [`floor-${chance > 35 ? 2 + (chance % 2) : chance % 2}`, ...["bones", "rubble"].slice(chance, chance + 1)];
  if (crypt.blocked[(y + 1) * crypt.width + x] !== 0) return [chance < 6 ? "flowers" : "wall-top"];
  return [x % 4 === 0 ? "torch" : "wall"];
}

export function draw(surface: Surface, state: State, fraction: number, seat: number): void {
  const { world, thieves, guards, taken } = state;
  const { crypt, sight } = world;
  const cells = { columns: crypt.width, rows: crypt.height };
  const eye = placeOfThief(thieves[seat], fraction);
  // A figure stands in front of those whose feet are higher up. A sprite's anchor is the middle of its bottom edge.
  function stand(name: string, { x, y }: Cell, flip = false, alpha = 1): void {
    surface.layer(1 + y);
    surface.sprite(name, x, y + 0.3, { flip, alpha });
  }

  sight.compute(cellOf(thieves[seat]), SIGHT);
  forEachVisibleCell(surface, cells, (x, y) => {
    const distance = Math.hypot(x + 0.5 - eye.x, y + 0.5 - eye.y);
    const light = sight.sees({ x, y }) ? Math.max(0.85, 1.4 - distance / SIGHT) : 0.7;
    for (const name of tilesAt(world, x, y)) surface.tile(name, x, y, 1, { alpha: Math.min(1, light) });
  });
  surface.tile(isOpen(state) ? "stairs" : "stairs-shut", crypt.exit.x, crypt.exit.y);

  for (const guard of guards) {
    look(world, guard);
    const color = guard.isChasing ? "#ff3c3c" : "#fff23c";
    surface.layer(0);
    forEachVisibleCell(surface, cells, (x, y) => {
      if (sight.sees({ x, y }) && !crypt.blocked[y * crypt.width + x]) surface.rect(x, y, 1, 1, color, { alpha: 0.45 });
    });
    const place = placeOf(guard, fraction);
    const isResting = guard.from.x === guard.to.x && guard.from.y === guard.to.y;
    stand(isResting ? "guard" : "guard-run", place, guard.facing.x < 0);
    if (guard.isChasing) surface.sprite("alert", place.x, place.y - 0.7);
  }
  for (const [index, gem] of world.gems.entries()) if (!taken.includes(index)) stand("gem", middleOf(gem));
  for (const thief of thieves) {
    const isRunning = thief.x !== thief.previousX || thief.y !== thief.previousY;
    stand(isRunning ? "run" : "idle", placeOfThief(thief, fraction), thief.facing < 0, thief.isCaught ? 0.4 : 1);
  }
}
