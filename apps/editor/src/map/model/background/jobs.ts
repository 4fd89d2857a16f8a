import { nameInPlay, surveyMap } from "@gridcade/game-egg-hunter/check";
import { sameName } from "@gridcade/game-egg-hunter/rules";
import type { Blank } from "../../../format.js";
import { draftNewMap } from "../generate/new-map.js";
import type { Findings } from "../inspection.js";
import type { Kit } from "../sheets/kit.js";
import { encode, pack, type Snapshot, unpack } from "../snapshot.js";

interface Looking {
  readonly name: string;
  readonly formerNames: readonly string[];
  readonly snapshot: Snapshot;
  readonly neighbours: readonly { readonly name: string; readonly bytes: Uint8Array }[];
}

/** What takes too long for the page's own thread. */
export const jobs = {
  encode,
  create: (blank: Blank, kit: Kit): Uint8Array => encode(pack(draftNewMap(blank, kit))),
  inspect({ name, formerNames, snapshot, neighbours }: Looking): Findings {
    const readMap = (wanted: string): Uint8Array | undefined =>
      neighbours.find((file) => sameName(file.name, wanted))?.bytes;
    const map = unpack(snapshot);
    const inPlay = nameInPlay({ name, map, formerNames }, readMap);
    return { width: map.width, height: map.height, ...surveyMap(inPlay, map, { readMap }) };
  },
};

export type Jobs = typeof jobs;
