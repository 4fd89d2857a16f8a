import type { EggMap } from "@gridcade/eggmap";
import type { Level } from "@gridcade/tdl-parser";
import type { TileMap } from "@gridcade/tilemap";
import type { FileReport } from "../reports/file-report.js";

export interface CheckedFile extends FileReport {
  /** One of the three, unless the file has errors. */
  readonly level?: Level;
  readonly map?: EggMap;
  readonly tileMaps?: readonly TileMap[];
}
