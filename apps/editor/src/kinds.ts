import { defineLevelChoices, type LevelChoices } from "@gridcade/game-kit";
import { app } from "./app.js";
import { LOADING_MS, withDeadline } from "./deadline.js";
import type { Format, Kind } from "./format.js";

interface KindOfFile {
  /** The address of the game that plays it, and the folder of that game's own levels. */
  readonly game: string;
  readonly folder: string;
  readonly choices: LevelChoices;
  /** What a new one may measure along a side, and its usual size. */
  readonly sides: { readonly least: number; readonly most: number };
  readonly usual: { readonly columns: number; readonly rows: number };
  /** Once it has resolved, editing and saving need nothing more from the network. */
  load(): Promise<Format>;
}

/** A load that fails is tried again by the next call. */
function loaderOf(module: () => Promise<{ loadFormat(): Promise<Format> }>): () => Promise<Format> {
  let loading: Promise<Format> | undefined;
  return () => {
    loading ??= withDeadline(
      module().then(({ loadFormat }) => loadFormat()),
      LOADING_MS,
    ).catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

export const KINDS: Record<Kind, KindOfFile> = {
  ehm: {
    game: "../egg-hunter/",
    folder: "maps",
    choices: defineLevelChoices(app.database, "egg-hunter"),
    sides: { least: 8, most: 1000 },
    usual: { columns: 40, rows: 30 },
    load: loaderOf(() => import("./map/index.js")),
  },
  tdl: {
    game: "../tower-defense/",
    folder: "levels",
    choices: defineLevelChoices(app.database, "tower-defense"),
    sides: { least: 8, most: 200 },
    usual: { columns: 16, rows: 10 },
    load: loaderOf(() => import("./level/index.js")),
  },
};

export const KIND_NAMES: readonly Kind[] = ["ehm", "tdl"];

/** A file of the library. Its name need not end in its kind: the games take a file of any name. */
export interface FileId {
  readonly kind: Kind;
  readonly name: string;
}
