import { noise } from "@gridcade/random";
import { animationFrame, forEachVisibleCell, type Surface } from "@gridcade/render-loop";
import { type Leg, tileKey } from "../rules/road.js";
import type { State } from "../rules/state.js";
import { groundAt, plantAt, towerAt } from "../rules/terrain.js";
import type { World } from "../rules/world.js";
import { drawKeep } from "./keep.js";
import { CENTRE, framesOf, inSight, LAYERS, standAt } from "./layers.js";

const GRASS = framesOf("grass", 4);
const SEA = framesOf("sea", 4);
const WILD = framesOf("wild", 4);
const PORTAL = framesOf("portal", 4);
const PLANTS = { tree: framesOf("tree", 3), bush: framesOf("bush", 3), flower: framesOf("flower", 3) };
const ROADS = Array.from({ length: 16 }, (_, sides) => framesOf(`road-${sides}`, 2));
const SIDES = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

/** Every sprite that `drawTerrain` may ask for before a life is lost. */
export const TERRAIN_SPRITES: readonly string[] = [
  ...[GRASS, SEA, WILD, PORTAL, ...Object.values(PLANTS), ...ROADS.slice(1)].flat(),
  ...SIDES.flatMap((side) => [`shore-${side}`, `cliff-${side}`]),
  "keep",
  "chevron",
];

// Arrows show the way on a road of any ordinary length, without a frame paying for all of a huge one.
const SIGNPOSTED_LEGS = 2000;
const CHEVRON_GAP = 2;

function variant(names: readonly string[], salt: number, x: number, y: number): string {
  return names[Math.floor(noise(salt, x, y) * names.length)] as string;
}

/** Ground, road, plants, and the road's two ends. It costs by what is on screen, whatever the board's size. */
export function drawTerrain(surface: Surface, state: State, seconds: number): void {
  const { world } = state;
  const { board } = world;
  surface.layer(LAYERS.ground);
  forEachVisibleCell(surface, {}, (x, y) => {
    if (groundAt(world, x, y) === "beyond") {
      drawSurroundings(surface, world, x, y, seconds);
      return;
    }
    const sides = world.road.get(tileKey(board, x, y));
    surface.tile(variant(GRASS, 1, x, y), x, y);
    if (sides) surface.tile(variant(ROADS[sides] as string[], 2, x, y), x, y);
  });

  const chequer: [number, number][] = [];
  forEachVisibleCell(surface, { columns: board.width, rows: board.height, margin: 1 }, (x, y) => {
    if (groundAt(world, x, y) !== "grass") return;
    if ((x + y) % 2 === 0) chequer.push([x, y]);
    const plant = plantAt(state, x, y);
    if (!plant || towerAt(state, x, y)) return;
    if (plant === "tree") standAt(surface, y + CENTRE);
    else surface.layer(LAYERS.ground);
    surface.sprite(variant(PLANTS[plant], 3, x, y), x + CENTRE, y + CENTRE);
  });
  surface.layer(LAYERS.ground);
  for (const [x, y] of chequer) surface.rect(x, y, 1, 1, "#1c4a100f");

  if (state.waves.phase === "break") drawChevrons(surface, world, seconds);
  surface.sprite(animationFrame(PORTAL, seconds, { rate: 7 }), board.start.x + CENTRE, board.start.y + CENTRE);
  drawKeep(surface, state, seconds);
}

function drawSurroundings(surface: Surface, { level, board }: World, x: number, y: number, seconds: number): void {
  const ripple = seconds + noise(4, x, y) * SEA.length;
  surface.tile(level.water ? animationFrame(SEA, ripple, { rate: 2 }) : variant(WILD, 5, x, y), x, y);
  const side = (at: number, first: number, size: number, before: string, beyond: string): string | undefined =>
    at === first - 1 ? before : at === first + size ? beyond : at >= first && at < first + size ? "" : undefined;
  const down = side(y, board.land.y, board.land.height, "n", "s");
  const across = side(x, board.land.x, board.land.width, "w", "e");
  if (down !== undefined && across !== undefined)
    surface.tile(`${level.water ? "shore" : "cliff"}-${down}${across}`, x, y);
}

function drawChevrons(surface: Surface, { legs }: World, seconds: number): void {
  const { left, top, right, bottom } = surface.visible;
  const phase = seconds % CHEVRON_GAP;
  for (let index = 0; index < Math.min(legs.length, SIGNPOSTED_LEGS); index++) {
    const { x, y, stepX, stepY, from, to } = legs[index] as Leg;
    const edges =
      stepX === 0 ? [(top - 1 - y) * stepY, (bottom - y) * stepY] : [(left - 1 - x) * stepX, (right - x) * stepX];
    const first = from + Math.max(0, Math.min(...edges));
    const last = Math.min(to, from + Math.max(...edges));
    for (let at = Math.ceil((first - phase) / CHEVRON_GAP) * CHEVRON_GAP + phase; at < last; at += CHEVRON_GAP) {
      const markX = x + stepX * (at - from) + CENTRE;
      const markY = y + stepY * (at - from) + CENTRE;
      if (inSight(surface, markX, markY))
        surface.sprite("chevron", markX, markY, { rotation: Math.atan2(stepY, stepX) });
    }
  }
}
