import { createEggMap } from "@gridcade/eggmap";
import { ALWAYS } from "@gridcade/game-egg-hunter/maps";
import type { Blank } from "../../../format.js";
import { cellsIn } from "../area.js";
import { Draft } from "../draft.js";
import { configure } from "../edits/properties.js";
import { layTerrain } from "../edits/terrain.js";
import type { Kit } from "../sheets/kit.js";

export function draftNewMap({ title, columns: width, rows: height }: Blank, kit: Kit): Draft {
  const draft = new Draft(createEggMap({ width, height }), [], kit);
  configure(draft, { title });
  for (const { drawing } of ALWAYS) draft.adoptNamed(drawing);
  layTerrain(draft, "sea", cellsIn(draft.grid, { x: 0, y: 0, width, height }));
  draft.commit();
  return draft;
}
