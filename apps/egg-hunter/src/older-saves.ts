import { printable } from "@gridcade/diagnostics";
import { type Command, decodeSave, type MapFile, type Setup, setupFor } from "@gridcade/game-egg-hunter/rules";
import { type App, contentHash, defineRecords, type OlderSaves } from "@gridcade/game-kit";
import * as z from "zod";
import { freeKeptMaps } from "./kept-maps.js";

const KIND = "egg-hunter/save";

// Whatever is wrong with a record, it stays in the list, where loading it says that it is damaged.
const text = z.string().catch("");
const number = z.number().catch(0);
const schema = z.preprocess(Object, z.object({ name: text, map: text, at: number, hatched: number, text }));

/** The `egg-hunter/save` records. They name their maps by hash, and the bytes are in the library. */
export function olderSaves(
  { database, library }: Pick<App, "database" | "library">,
  placeOf: (hash: string) => { slot: string; fingerprint?: string },
): OlderSaves<Command, Setup, { title: string; resultId: string; hatched: number }> {
  const records = defineRecords(database, { kind: KIND, schema });
  const free = (): Promise<void> => freeKeptMaps({ database, library }, KIND);
  let firstFreeing: Promise<void> | undefined;
  return {
    async list() {
      firstFreeing ??= free();
      await firstFreeing;
      return Array.from(await records.all(), ([id, record]) => {
        const isAutosave = id.startsWith("auto-");
        const hash = isAutosave ? id.slice("auto-".length) : (/"hash":"(\w+)"/.exec(record.text)?.[1] ?? id);
        const name = isAutosave ? undefined : record.name || id.replace(/^named-/, "");
        const details = { title: record.map, resultId: hash, hatched: record.hatched };
        return { id, ...placeOf(hash), name, at: record.at, tick: 0, over: false, details };
      });
    },
    async read(id) {
      const { game, diagnostics } = decodeSave((await records.get(id))?.text ?? "");
      if (!game) throw new Error(diagnostics[0]?.message);
      const files: MapFile[] = [];
      for (const { name, hash } of game.maps) {
        const bytes = await library.read(hash);
        if (!bytes || contentHash(bytes) !== hash)
          throw new Error(`the copy of ${printable(name)} that this save was made with is missing or damaged`);
        files.push({ name, bytes });
      }
      return { setup: setupFor(files, game) };
    },
    remove: (id) => records.delete(id).then(free),
  };
}
