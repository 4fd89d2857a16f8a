import { decodeSave } from "@gridcade/game-egg-hunter/rules";
import type { App } from "@gridcade/game-kit";

/** The hashes of a stored save's maps. None if it cannot be read, as it may then need any. */
function mapsOf(stored: unknown): string[] | undefined {
  const { version, value } = Object(stored);
  const text = value?.text;
  return version === 1 && typeof text === "string" ? decodeSave(text).game?.maps.map(({ hash }) => hash) : undefined;
}

/** A `kept:<hash>` name holds a map's bytes for the records of this `kind`. Removes those that none of them needs. */
export async function freeKeptMaps(
  { database, library }: Pick<App, "database" | "library">,
  kind: string,
): Promise<void> {
  const kept = await database.keys("names", "kept:");
  if (kept.length === 0) return;
  let needs: (string[] | undefined)[] = [];
  // Not `readAll`, to which a database that does not answer holds no save.
  const isRead = await database.revise("records", `${kind}:`, (saves) => {
    needs = [...saves.values()].map(mapsOf);
    return [];
  });
  // After a failure, a save may be gone from this page's memory alone.
  if (!isRead || database.failed.peek()) return;
  for (const hash of kept) if (needs.every((maps) => maps && !maps.includes(hash))) await library.remove("kept", hash);
}
