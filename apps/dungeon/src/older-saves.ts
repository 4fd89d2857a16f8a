import { type Command, dungeon, type Setup } from "@gridcade/game-dungeon/rules";
import { type Database, defineRecords, type OlderSaves } from "@gridcade/game-kit";
import { parseReplay } from "@gridcade/render-loop";
import * as z from "zod";
import { seatingSchema } from "./progress.js";

const schema = seatingSchema.extend({ replay: z.string(), floor: z.int(), over: z.boolean() });

type Details = z.infer<typeof seatingSchema> & { floor: number; seed: string };

/** Solo games that are stored as a replay file's text, under their slot's name. */
export function olderSaves(database: Database): OlderSaves<Command, Setup, Details> {
  const records = defineRecords(database, { kind: "dungeon/saved-game", schema });
  return {
    list: async () =>
      [...(await records.all())].map(([id, { replay: text, over, ...details }]) => {
        const { ticks = 0, seed = "" } = parseReplay(text, dungeon).replay ?? {};
        return { id, slot: id, at: 0, tick: ticks, over, details: { ...details, seed: String(seed) } };
      }),
    async read(id) {
      const { replay, diagnostics } = parseReplay((await records.get(id))?.replay ?? "", dungeon);
      if (!replay) throw new Error(diagnostics[0]?.message);
      return { from: replay };
    },
    remove: records.delete,
  };
}
