import { type MapDiagnostic, nameInPlay, surveyMap } from "@gridcade/game-egg-hunter/check";
import { sameName } from "@gridcade/game-egg-hunter/rules";
import type { NewFileOptions } from "../../../format.js";
import type { Size } from "../area.js";
import { buildNewMap } from "../generate/new-map.js";
import type { Kit } from "../sheets/kit.js";
import { encode, pack, type Snapshot, unpack } from "../snapshot.js";

/** Its size is the map's when it was checked, which a resize may have changed since. */
export interface Findings extends Size {
  /** The game's own check. One about a place has `cell: [x, y]`. */
  readonly diagnostics: readonly MapDiagnostic[];
  /** A byte a cell, row by row. `reach[cell] & REACH.foot` is where the player can stand; so `boat`, `train`, `duck`. */
  readonly reach: Uint8Array;
}

interface InspectRequest {
  readonly name: string;
  readonly formerNames: readonly string[];
  readonly snapshot: Snapshot;
  readonly neighbours: readonly { readonly name: string; readonly bytes: Uint8Array }[];
}

/** What takes too long for the page's own thread. */
export const jobs = {
  encode,
  create: (options: NewFileOptions, kit: Kit): Uint8Array => encode(pack(buildNewMap(options, kit))),
  inspect({ name, formerNames, snapshot, neighbours }: InspectRequest): Findings {
    const readMap = (wanted: string): Uint8Array | undefined =>
      neighbours.find((file) => sameName(file.name, wanted))?.bytes;
    const map = unpack(snapshot);
    const inPlay = nameInPlay({ name, map, formerNames }, readMap);
    return { width: map.width, height: map.height, ...surveyMap(inPlay, map, { readMap }) };
  },
};

export type Jobs = typeof jobs;
