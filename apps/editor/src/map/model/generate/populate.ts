import { BLOCKS, THEMES } from "@gridcade/game-egg-hunter/maps";
import { cellAt, createFlood } from "@gridcade/grid-collision";
import { chance, nextInt, pick, type Random } from "@gridcade/random";
import type { Placement } from "./placement.js";
import { Ground, smoothNoise } from "./plan.js";

export type Theme = keyof typeof THEMES;

interface Context {
  readonly placement: Placement;
  readonly random: Random;
  themeAt(cell: number): Theme;
  place(drawing: string, cell: number): void;
}

const HEDGES: Record<Theme, readonly string[]> = {
  meadow: ["bush", "bush", "bush", "bush", "berry-bush"],
  dune: ["bush", "bush", "bush", "cactus"],
  frost: ["snow-rock", "snow-rock", "snow-rock", "crystal"],
};

/** Digs trails and ponds in the plan, and places all that stands on it. What a game needs goes first. */
export function populate(context: Context): void {
  const { placement, random } = context;
  for (const [at, clearing] of placement.plan.clearings.entries())
    if (at < 3 || chance(random, 0.3)) placement.layTrail(clearing);
  placeGamePieces(context);
  digPonds(context);
  placeBuildings(context);
  scatter(context);
}

/** Calls `build` on random walkable cells, until it has succeeded `count` times or seems unable to. */
function atRandomCells(
  { placement, random }: Context,
  count: number,
  build: (cell: number) => boolean,
  among = Infinity,
): void {
  for (let built = 0, tries = 0; built < count && tries < 40 * count; tries++)
    if (build(placement.walk[nextInt(random, 0, Math.min(among, placement.walk.length) - 1)] as number)) built++;
}

function placeGamePieces(context: Context): void {
  const { placement, random, place } = context;
  const { walk } = placement;
  const taken = new Set<number>();
  const stand = (drawing: string, cell: number): boolean => {
    if (taken.has(cell) || !placement.isOpen(cell)) return false;
    taken.add(cell);
    placement.keepClear(cell, drawing === "player");
    place(drawing, cell);
    return true;
  };
  const incubate = (cell: number): boolean => {
    if (!placement.canClose(cell) || !placement.sides.some((side) => placement.isOpen(cell + side))) return false;
    placement.close(cell);
    placement.keepClear(cell, true);
    place("incubator", cell);
    return true;
  };
  const duck = (cell: number): boolean => placement.isFree(cell) && stand(`duck-${nextInt(random, 0, 3)}`, cell);
  const egg = (cell: number): boolean => stand(`egg-${nextInt(random, 0, 4)}`, cell);

  stand("player", walk[0] as number);
  // In sight of the start, so that the first minute needs no search.
  if (!walk.subarray(0, 80).some((cell) => placement.hasRoomFor([cell]) && incubate(cell))) walk.some(incubate);
  if (!walk.subarray(14).some(duck)) walk.some((cell) => stand("duck-0", cell));
  atRandomCells(context, 1, duck, 120);
  atRandomCells(context, 3, egg, 120);

  const onePer = (cells: number, most: number): number => Math.min(most, Math.floor(walk.length / cells));
  atRandomCells(context, onePer(700, 200), (cell) => placement.hasRoomFor([cell]) && incubate(cell));
  atRandomCells(context, onePer(120, 200), duck);
  atRandomCells(context, onePer(90, 50), egg);
  atRandomCells(context, onePer(1500, 20), (cell) => placement.hasRoomFor([cell]) && stand("ufo", cell));
  moorBoats(context, 1 + onePer(600, 50));
}

/** On water that leads out to sea: the first at a pier's head or else along one, the rest by any shore. */
function moorBoats(context: Context, count: number): void {
  const { placement, place } = context;
  const { ground } = placement.plan;
  const berths = new Uint8Array(ground.length);
  for (const cell of createFlood(placement.plan).fill({ x: 0, y: 0 }, (cell) => ground[cell] === Ground.sea))
    berths[cell] = 1;
  const berthsBy = (cell: number): number[] =>
    placement.sides.map((side) => cell + side).filter((berth) => berths[berth]);
  const moor = (cell: number): boolean => {
    const [berth] = berthsBy(cell);
    if (berth === undefined || !placement.isOpen(cell)) return false;
    berths[berth] = 0;
    placement.keepClear(cell);
    place("boat", berth);
    return true;
  };
  const piers = placement.walk.filter((cell) => ground[cell] === Ground.pier);
  if (!piers.some((cell) => berthsBy(cell).length === 3 && moor(cell)) && !piers.some(moor)) placement.walk.some(moor);
  atRandomCells(context, count - 1, moor);
}

function block(placement: Placement, corner: number, columns: number, rows: number): number[] {
  return Array.from(
    { length: columns * rows },
    (_, at) => corner + (at % columns) + Math.floor(at / columns) * placement.plan.width,
  );
}

function digPonds(context: Context): void {
  const { placement, random } = context;
  atRandomCells(context, Math.ceil(placement.walk.length / 170), (corner) => {
    const lobe = (from: number): number[] => block(placement, from, nextInt(random, 2, 3), 2);
    const second = corner + placement.plan.width + pick(random, [-1, 1]);
    const cells = [...lobe(corner), ...(chance(random, 0.8) ? lobe(second) : [])];
    if (!placement.hasRoomFor(cells)) return false;
    for (const cell of cells) {
      placement.close(cell);
      placement.plan.ground[cell] = Ground.pond;
    }
    return true;
  });
}

/** Its foot is at `cell`, and its top hides nothing that matters. */
function placeBlock({ placement, place }: Context, name: string, cell: number): boolean {
  const [top = [], foot = []] = BLOCKS[name] ?? [];
  const [below, above] = [
    block(placement, cell, foot.length, 1),
    block(placement, cell - placement.plan.width, top.length, 1),
  ];
  const fits = foot.length === 1 ? placement.canClose(cell) : placement.hasRoomFor(below);
  if (!fits || !above.every((behind) => placement.isFree(behind))) return false;
  for (const [column, drawing] of foot.entries()) {
    placement.close(below[column] as number);
    placement.keepClear(above[column] as number);
    place(drawing, below[column] as number);
    place(top[column] as string, above[column] as number);
  }
  return true;
}

function placeBuildings(context: Context): void {
  const { placement } = context;
  const count = (cells: number): number => Math.ceil((placement.walk.length - 60) / cells);
  atRandomCells(context, count(450), (cell) => placeBlock(context, "cottage", cell));
  atRandomCells(context, count(1200), (cell) => !placement.isInland(cell) && placeBlock(context, "lighthouse", cell));
}

/** Trees gather in groves; the rest falls evenly. */
function scatter(context: Context): void {
  const { placement, random, place } = context;
  const { ground } = placement.plan;
  const salt = nextInt(random, 0, 0x7fffffff);
  for (let cell = 0; cell < ground.length; cell++) {
    if (ground[cell] === Ground.hedge) place(pick(random, HEDGES[context.themeAt(cell)]), cell);
    if (ground[cell] === Ground.sea && chance(random, 0.012) && isOffshore(placement, cell)) place("sea-rock", cell);
    if (!placement.isFree(cell)) continue;
    const theme = THEMES[context.themeAt(cell)];
    const { x, y } = cellAt(placement.plan, cell);
    const grove = smoothNoise(salt, x, y, 5) > 0.6;
    if (chance(random, grove ? 0.4 : 0.05) && placeBlock(context, chance(random, 0.7) ? theme.T : theme.Y, cell))
      continue;
    if (!placement.isInland(cell)) continue;
    if (chance(random, 0.05) && placement.canClose(cell)) {
      placement.close(cell);
      place(pick(random, [theme.b, theme.b, theme.r, theme.h]), cell);
    } else if (chance(random, 0.2)) place(pick(random, theme.litter), cell);
  }
}

/** Boats are moored by the shore, so no rock lands on one. */
function isOffshore({ plan, sides }: Placement, cell: number): boolean {
  return sides.every((side) => plan.ground[cell + side] === Ground.sea);
}
