import { type Database, defineRecords, type OlderSaves } from "@gridcade/game-kit";
import { type Command, fingerprintOf, type Setup, towerDefense } from "@gridcade/game-tower-defense/rules";
import { parseReplay } from "@gridcade/render-loop";
import * as z from "zod";

/** Games that were saved as their replay so far, under the hash of their level's file. That hash is the file's slot. */
export function olderSaves(database: Database): OlderSaves<Command, Setup, { resultId: string }> {
  const records = defineRecords(database, {
    kind: "tower-defense/saved-game",
    schema: z.object({ replay: z.string() }),
  });
  return {
    list: async () =>
      Array.from(await records.all(), ([id, saved]) => {
        const { replay } = parseReplay(saved.replay, towerDefense);
        const fingerprint = replay && fingerprintOf(replay.setup.level);
        return { id, slot: id, at: 0, tick: replay?.ticks ?? 0, over: false, fingerprint, details: { resultId: id } };
      }),
    async read(id) {
      const { replay, diagnostics } = parseReplay((await records.get(id))?.replay ?? "", towerDefense);
      if (!replay) throw new Error(diagnostics[0]?.message);
      return { from: replay };
    },
    remove: records.delete,
  };
}
