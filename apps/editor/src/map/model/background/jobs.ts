import { type Details, search } from "@gridcade/game-egg-hunter/bot";
import {
  type LookUps,
  type MapDiagnostic,
  nameInPlay,
  setupOfMap,
  surveyMap,
  withProof,
} from "@gridcade/game-egg-hunter/check";
import { eggHunter, type MapFile, sameName } from "@gridcade/game-egg-hunter/rules";
import type { NewFileOptions } from "../../../format.js";
import { type Report, runPlaytest, type Tell } from "../../../verdict/run-playtest.js";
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

/** The open map, among the others. */
interface MapRequest {
  readonly name: string;
  readonly formerNames: readonly string[];
  readonly snapshot: Snapshot;
  readonly neighbours: readonly MapFile[];
}

const readerOf =
  (files: readonly MapFile[]): NonNullable<LookUps["readMap"]> =>
  (wanted) =>
    files.find(({ name }) => sameName(name, wanted))?.bytes;

/** What takes too long for the page's own thread. */
export const jobs = {
  encode,
  create: (options: NewFileOptions, kit: Kit): Uint8Array => encode(pack(buildNewMap(options, kit))),
  inspect({ name, formerNames, snapshot, neighbours }: MapRequest): Findings {
    const readMap = readerOf(neighbours);
    const map = unpack(snapshot);
    const inPlay = nameInPlay({ name, map, formerNames }, readMap);
    return { width: map.width, height: map.height, ...surveyMap(inPlay, map, { readMap }) };
  },
  playtest({ name, formerNames, snapshot, neighbours }: MapRequest, tell: Tell<Details>): Promise<Report<Details>> {
    const setup = setupOfMap({ name, formerNames, bytes: encode(snapshot) }, readerOf(neighbours));
    return runPlaytest(eggHunter, { setup, search: withProof(search) }, tell);
  },
};

export type Jobs = typeof jobs;
