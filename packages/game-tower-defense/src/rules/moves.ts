import type { Tile } from "@gridcade/tdl-parser";
import { type Order, refusalOf } from "./commands.js";
import { SPELLS, TOWER_KINDS, TRACKS } from "./numbers.js";
import { coverage, surveySites } from "./sites.js";
import { type State, TARGETINGS } from "./state.js";
import { towerAt } from "./terrain.js";
import type { World } from "./world.js";

/** So that a huge board, or one full of towers, offers no more than a small one. */
const OFFERED = { tiles: 8, towers: 12 };
/** Tiles are ranked by the road that lies within this. */
const USUAL_RANGE = 3;
/** In gold. */
const WORTH = { kill: 100, life: 2000 };

const rankings = new WeakMap<World, readonly Tile[]>();

function bestFreeTiles(state: State): Tile[] {
  const ranked =
    rankings.get(state.world) ??
    surveySites(state.world, 2).sort((a, b) => coverage(b, USUAL_RANGE) - coverage(a, USUAL_RANGE));
  rankings.set(state.world, ranked);
  const free: Tile[] = [];
  for (const { x, y } of ranked) if (!towerAt(state, x, y) && free.push({ x, y }) === OFFERED.tiles) break;
  return free;
}

/** Waiting, then each order that the rules would take: on the best free tiles, on the latest towers, and at the first monster. */
export function movesOf(state: State): Order[][] {
  if (state.outcome !== "playing") return [];
  const onTiles = bestFreeTiles(state).flatMap((tile): Order[] => [
    ...TOWER_KINDS.map((tower) => ({ type: "build" as const, tower, ...tile })),
    { type: "clear-tree", ...tile },
  ]);
  const onTowers = state.towers
    .slice(-OFFERED.towers)
    .flatMap(({ x, y, targeting: now }): Order[] => [
      ...TRACKS.map((track) => ({ type: "upgrade" as const, track, x, y })),
      ...TARGETINGS.filter((other) => other !== now).map((targeting) => ({ type: "aim" as const, targeting, x, y })),
      { type: "sell", x, y },
    ]);
  const casts = state.monsters
    .slice(0, 1)
    .flatMap(({ x, y }) => SPELLS.map((spell): Order => ({ type: "cast", spell, x: Math.round(x), y: Math.round(y) })));
  const orders: Order[] = [...onTiles, ...onTowers, ...casts, { type: "undo" }, { type: "call-wave" }];
  return [[], ...orders.filter((order) => !refusalOf(state, order)).map((order) => [order])];
}

/** Gold in towers counts and gold in hand does not, so that a search builds before its first leak. */
export function progressOf({ kills, lives, towers, world }: State): number {
  const built = towers.reduce((sum, { spent }) => sum + spent, 0);
  return built + kills * WORTH.kill - (world.level.life - lives) * WORTH.life;
}
