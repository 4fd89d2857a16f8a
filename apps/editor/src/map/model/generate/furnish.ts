import { BLOCKS, THEMES } from "@gridcade/game-egg-hunter/maps";
import { cellAt, createFlood } from "@gridcade/grid-collision";
import { chance, nextInt, pick, type Random } from "@gridcade/random";
import { Ground, swell } from "./plan.js";
import type { Site } from "./site.js";

export type Theme = keyof typeof THEMES;

interface Works {
  readonly site: Site;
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
export function furnish(works: Works): void {
  const { site, random } = works;
  for (const [at, clearing] of site.plan.clearings.entries())
    if (at < 3 || chance(random, 0.3)) site.wearTrail(clearing);
  placeCast(works);
  digPonds(works);
  raiseBuildings(works);
  scatter(works);
}

/** Calls `build` on cells of the walk drawn at random, until it has succeeded `count` times or seems unable to. */
function somewhere({ site, random }: Works, count: number, build: (cell: number) => boolean, among = Infinity): void {
  for (let built = 0, tries = 0; built < count && tries < 40 * count; tries++)
    if (build(site.walk[nextInt(random, 0, Math.min(among, site.walk.length) - 1)] as number)) built++;
}

function placeCast(works: Works): void {
  const { site, random, place } = works;
  const { walk } = site;
  const taken = new Set<number>();
  const stand = (drawing: string, cell: number): boolean => {
    if (taken.has(cell) || !site.isOpen(cell)) return false;
    taken.add(cell);
    site.keepClear(cell, drawing === "player");
    place(drawing, cell);
    return true;
  };
  const incubate = (cell: number): boolean => {
    if (!site.canClose(cell) || !site.sides.some((side) => site.isOpen(cell + side))) return false;
    site.close(cell);
    site.keepClear(cell, true);
    place("incubator", cell);
    return true;
  };
  const duck = (cell: number): boolean => site.isFree(cell) && stand(`duck-${nextInt(random, 0, 3)}`, cell);
  const egg = (cell: number): boolean => stand(`egg-${nextInt(random, 0, 4)}`, cell);

  stand("player", walk[0] as number);
  // In sight of the start, so that the first minute needs no search.
  if (!walk.subarray(0, 80).some((cell) => site.hasRoomFor([cell]) && incubate(cell))) walk.some(incubate);
  if (!walk.subarray(14).some(duck)) walk.some((cell) => stand("duck-0", cell));
  somewhere(works, 1, duck, 120);
  somewhere(works, 3, egg, 120);

  const onePer = (cells: number, most: number): number => Math.min(most, Math.floor(walk.length / cells));
  somewhere(works, onePer(700, 200), (cell) => site.hasRoomFor([cell]) && incubate(cell));
  somewhere(works, onePer(120, 200), duck);
  somewhere(works, onePer(90, 50), egg);
  somewhere(works, onePer(1500, 20), (cell) => site.hasRoomFor([cell]) && stand("ufo", cell));
  moorBoats(works, 1 + onePer(600, 50));
}

/** On water that leads out to sea: the first at a pier's head or else along one, the rest by any shore. */
function moorBoats(works: Works, count: number): void {
  const { site, place } = works;
  const { ground } = site.plan;
  const berths = new Uint8Array(ground.length);
  for (const cell of createFlood(site.plan).fill({ x: 0, y: 0 }, (cell) => ground[cell] === Ground.sea))
    berths[cell] = 1;
  const berthsBy = (cell: number): number[] => site.sides.map((side) => cell + side).filter((berth) => berths[berth]);
  const moor = (cell: number): boolean => {
    const [berth] = berthsBy(cell);
    if (berth === undefined || !site.isOpen(cell)) return false;
    berths[berth] = 0;
    site.keepClear(cell);
    place("boat", berth);
    return true;
  };
  const piers = site.walk.filter((cell) => ground[cell] === Ground.pier);
  if (!piers.some((cell) => berthsBy(cell).length === 3 && moor(cell)) && !piers.some(moor)) site.walk.some(moor);
  somewhere(works, count - 1, moor);
}

function block(site: Site, corner: number, columns: number, rows: number): number[] {
  return Array.from(
    { length: columns * rows },
    (_, at) => corner + (at % columns) + Math.floor(at / columns) * site.plan.width,
  );
}

function digPonds(works: Works): void {
  const { site, random } = works;
  somewhere(works, Math.ceil(site.walk.length / 170), (corner) => {
    const lobe = (from: number): number[] => block(site, from, nextInt(random, 2, 3), 2);
    const second = corner + site.plan.width + pick(random, [-1, 1]);
    const cells = [...lobe(corner), ...(chance(random, 0.8) ? lobe(second) : [])];
    if (!site.hasRoomFor(cells)) return false;
    for (const cell of cells) {
      site.close(cell);
      site.plan.ground[cell] = Ground.pond;
    }
    return true;
  });
}

/** Its foot is at `cell`, and its top hides nothing that matters. */
function raise({ site, place }: Works, name: string, cell: number): boolean {
  const [top = [], foot = []] = BLOCKS[name] ?? [];
  const [below, above] = [block(site, cell, foot.length, 1), block(site, cell - site.plan.width, top.length, 1)];
  const fits = foot.length === 1 ? site.canClose(cell) : site.hasRoomFor(below);
  if (!fits || !above.every((behind) => site.isFree(behind))) return false;
  for (const [column, drawing] of foot.entries()) {
    site.close(below[column] as number);
    site.keepClear(above[column] as number);
    place(drawing, below[column] as number);
    place(top[column] as string, above[column] as number);
  }
  return true;
}

function raiseBuildings(works: Works): void {
  const { site } = works;
  const count = (cells: number): number => Math.ceil((site.walk.length - 60) / cells);
  somewhere(works, count(450), (cell) => raise(works, "cottage", cell));
  somewhere(works, count(1200), (cell) => !site.isInland(cell) && raise(works, "lighthouse", cell));
}

/** Trees gather in groves; the rest falls evenly. */
function scatter(works: Works): void {
  const { site, random, place } = works;
  const { ground } = site.plan;
  const salt = nextInt(random, 0, 0x7fffffff);
  for (let cell = 0; cell < ground.length; cell++) {
    if (ground[cell] === Ground.hedge) place(pick(random, HEDGES[works.themeAt(cell)]), cell);
    if (ground[cell] === Ground.sea && chance(random, 0.012) && isOffshore(site, cell)) place("sea-rock", cell);
    if (!site.isFree(cell)) continue;
    const theme = THEMES[works.themeAt(cell)];
    const { x, y } = cellAt(site.plan, cell);
    const grove = swell(salt, x, y, 5) > 0.6;
    if (chance(random, grove ? 0.4 : 0.05) && raise(works, chance(random, 0.7) ? theme.T : theme.Y, cell)) continue;
    if (!site.isInland(cell)) continue;
    if (chance(random, 0.05) && site.canClose(cell)) {
      site.close(cell);
      place(pick(random, [theme.b, theme.b, theme.r, theme.h]), cell);
    } else if (chance(random, 0.2)) place(pick(random, theme.litter), cell);
  }
}

/** Boats are moored by the shore, so no rock lands on one. */
function isOffshore({ plan, sides }: Site, cell: number): boolean {
  return sides.every((side) => plan.ground[cell + side] === Ground.sea);
}
