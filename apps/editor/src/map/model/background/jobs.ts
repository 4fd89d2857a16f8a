import { surveyMap } from "@gridcade/game-egg-hunter/check";
import { sameName } from "@gridcade/game-egg-hunter/rules";
import type { Blank } from "../../../format.js";
import { draftNewMap } from "../generate/new-map.js";
import type { Findings } from "../inspection.js";
import type { Kit } from "../sheets/kit.js";
import { encode, pack, type Snapshot, unpack } from "../snapshot.js";

interface Looking {
  readonly name: string;
  readonly snapshot: Snapshot;
  readonly neighbours: readonly { readonly name: string; readonly bytes: Uint8Array }[];
}

/** What takes too long for the page's own thread. */
const jobs = {
  encode,
  create: ({ blank, kit }: { blank: Blank; kit: Kit }): Uint8Array => encode(pack(draftNewMap(blank, kit))),
  inspect({ name, snapshot, neighbours }: Looking): Findings {
    const readMap = (wanted: string): Uint8Array | undefined =>
      neighbours.find((file) => sameName(file.name, wanted))?.bytes;
    return { width: snapshot.width, height: snapshot.height, ...surveyMap(name, unpack(snapshot), { readMap }) };
  },
};

export type Jobs = typeof jobs;

export interface Request {
  readonly id: number;
  readonly job: keyof Jobs;
  readonly input: unknown;
}

export interface Reply {
  readonly id: number;
  readonly result?: unknown;
  readonly error?: string;
}

export function answer({ id, job, input }: Request): Reply {
  try {
    return { id, result: jobs[job](input as never) };
  } catch (error) {
    return { id, error: (error as Error).message };
  }
}
