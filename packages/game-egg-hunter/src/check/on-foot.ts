import { type EggMap, findPlayer } from "@gridcade/eggmap";
import { createFlood, createMover } from "@gridcade/grid-collision";
import { gridOf, MOVEMENT, VEHICLES } from "../rules/movement.js";

/** The player's cell and all that a walk from it reaches, going by blocking flags, with eggs and ducks not in the way. */
export function countReachableOnFoot(map: EggMap): number {
  const player = findPlayer(map);
  if (!player) return 0;
  const grid = gridOf(map);
  const blocked = createMover(grid, { ...MOVEMENT.foot, blockedBy: [{ tag: "blocking" }] }).blocked();
  // The movement rules leave vehicles out, as things that move.
  const isParked = map.elements.map(({ type, blocking }) => blocking && VEHICLES.some((vehicle) => vehicle === type));
  for (const cells of isParked.includes(true) ? map.layers.slice(1) : []) {
    for (let cell = 0; cell < cells.length; cell++) {
      const element = cells[cell] as number;
      if (element >= 0 && isParked[element]) blocked[cell] = 1;
    }
  }
  blocked[player.y * map.width + player.x] = 0;
  return createFlood(grid).fill(player, (cell) => !blocked[cell]).length;
}
