import type { Place } from "../reading/place.js";
import type { Reading } from "../reading/reading.js";
import type { Definitions } from "./definitions.js";
import type { LevelTilesets } from "./tilesets.js";

/** What the parts of one level are read with. */
export interface Scope {
  readonly reading: Reading;
  readonly definitions: Definitions;
  readonly tilesets: LevelTilesets;
  /** A file's path for the model. LDtk writes it from the project's folder, even in a level's own file. */
  pathOf(source: string, place: Place): string;
}
