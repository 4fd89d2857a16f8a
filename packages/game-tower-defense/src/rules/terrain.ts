import { noise } from "@gridcade/random";
import { tileKey } from "./road.js";
import type { State, Tower } from "./state.js";
import type { World } from "./world.js";

type Plant = "tree" | "bush" | "flower";

/** `beyond` is the ring of water, if there is one, and all that lies outside the board. */
export function groundAt({ board, road }: World, x: number, y: number): "grass" | "road" | "beyond" {
  const { land } = board;
  if (x < land.x || y < land.y || x >= land.x + land.width || y >= land.y + land.height) return "beyond";
  return road.has(tileKey(board, x, y)) ? "road" : "grass";
}

export function hasGrass({ board, road }: World): boolean {
  return road.size < board.land.width * board.land.height;
}

/** What grows on a tile now. It is worked out each time, because a board is too large to store. */
export function plantAt({ world, felled }: State, x: number, y: number): Plant | undefined {
  const { level, board, numbers } = world;
  if (level.plants === 0 || groundAt(world, x, y) !== "grass") return undefined;
  // Counted from the road's start, so that a change of padding moves no plant.
  const roll = noise(world.plantSeed, x - board.start.x, y - board.start.y);
  if (roll < numbers.treeShare)
    return level.plants === 2 && !felled.includes(tileKey(board, x, y)) ? "tree" : undefined;
  const shrub = (roll - numbers.treeShare) / numbers.shrubShare;
  return shrub < 0.5 ? "bush" : shrub < 1 ? "flower" : undefined;
}

export function towerAt(state: State, x: number, y: number): Tower | undefined {
  return state.towers.find((tower) => tower.x === x && tower.y === y);
}
