import { defineLevelChoices, type LevelChoices } from "@gridcade/game-kit";
import { app } from "./app.js";
import type { Kind } from "./format.js";

interface KindOfFile {
  /** The address of the game that plays it, and the folder of that game's own levels. */
  readonly game: string;
  readonly folder: string;
  readonly choices: LevelChoices;
  /** What a new one may measure along a side, and its usual size. */
  readonly sides: { readonly least: number; readonly most: number };
  readonly usual: { readonly columns: number; readonly rows: number };
}

export const KINDS: Record<Kind, KindOfFile> = {
  ehm: {
    game: "../egg-hunter/",
    folder: "maps",
    choices: defineLevelChoices(app.database, "egg-hunter"),
    sides: { least: 8, most: 1000 },
    usual: { columns: 40, rows: 30 },
  },
  tdl: {
    game: "../tower-defense/",
    folder: "levels",
    choices: defineLevelChoices(app.database, "tower-defense"),
    sides: { least: 8, most: 200 },
    usual: { columns: 16, rows: 10 },
  },
};

export const KIND_NAMES: readonly Kind[] = ["ehm", "tdl"];

/** A file of the library. Its name need not end in its kind: the games take a file of any name. */
export interface FileId {
  readonly kind: Kind;
  readonly name: string;
}
