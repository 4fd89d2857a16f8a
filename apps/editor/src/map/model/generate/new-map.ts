import { createEggMap } from "@gridcade/eggmap";
import { ALWAYS, mapSources, type TerrainName } from "@gridcade/game-egg-hunter/maps";
import { findRegions } from "@gridcade/grid-collision";
import { createRandom, nextInt, pick } from "@gridcade/random";
import type { NewFileOptions } from "../../../format.js";
import { cellsIn } from "../area.js";
import { configure } from "../edits/properties.js";
import { layTerrain } from "../edits/terrain.js";
import type { Kit } from "../sheets/kit.js";
import { WorkingMap } from "../working-map.js";
import { Placement } from "./placement.js";
import { Ground, type Plan, planOf } from "./plan.js";
import { populate, type Theme } from "./populate.js";

/** A map of this many rows has climates: frost in the north, and dunes in the south. */
const ROWS_FOR_CLIMATES = 60;

export function buildNewMap({ title, columns: width, rows: height, generated }: NewFileOptions, kit: Kit): WorkingMap {
  const working = new WorkingMap(createEggMap({ width, height }), [], kit);
  configure(working, { title });
  for (const { drawing } of ALWAYS) working.adoptNamed(drawing);
  layTerrain(working, "sea", cellsIn(working.grid, { x: 0, y: 0, width, height }));
  if (generated) generate(working, generated);
  working.commit();
  return working;
}

function generate(working: WorkingMap, generated: NonNullable<NewFileOptions["generated"]>): void {
  const { width, height } = working.grid;
  const random = createRandom(`${generated.style} ${generated.seed}`);
  const plan = planOf({ width, height }, generated, nextInt(random, 0, 0x7fffffff));
  const themeAt = themesOf(plan, pick<Theme>(random, ["meadow", "meadow", "dune", "frost"]));
  const elements = new Map<string, number>();
  function place(drawing: string, cell: number): void {
    const element = elements.get(drawing) ?? working.adoptNamed(drawing);
    elements.set(drawing, element);
    working.grid.set(working.element(element).z, cell, element);
  }
  populate({ placement: new Placement(plan), random, themeAt, place });

  const everywhere = cellsIn(plan, { x: 0, y: 0, width, height });
  const lay = (terrain: TerrainName, where: (cell: number) => boolean): void =>
    layTerrain(working, terrain, everywhere.filter(where));
  for (const theme of ["meadow", "dune", "frost"] as const)
    lay(theme, (cell) => isLand(plan.ground[cell]) && themeAt(cell) === theme);
  for (const terrain of ["pier", "pond", "trail", "fence"] as const)
    lay(terrain, (cell) => plan.ground[cell] === Ground[terrain]);
  // The original's pace is slow: a first try should hatch as soon as the game's own first map does.
  configure(working, { quotas: mapSources[0]?.meta.quotas, timings: mapSources[0]?.meta.timings });
}

function isLand(ground: number | undefined): boolean {
  return ground !== Ground.sea && ground !== Ground.pier;
}

/** One theme an island, since no piece leads from one to another. */
function themesOf({ width, height, ground }: Plan, usual: Theme): (cell: number) => Theme {
  const { labels, sizes } = findRegions({ width, height, blocked: ground.map((kind) => (isLand(kind) ? 0 : 1)) });
  if (height < ROWS_FOR_CLIMATES || sizes.length < 3) return () => usual;
  const rows = new Float64Array(sizes.length);
  for (const [cell, island] of labels.entries()) if (island >= 0) (rows[island] as number) += cell / width;
  const themes = sizes.map((size, island): Theme => {
    const latitude = (rows[island] as number) / size / height;
    return latitude < 0.25 ? "frost" : latitude > 0.72 ? "dune" : "meadow";
  });
  return (cell) => themes[labels[cell] as number] ?? usual;
}
