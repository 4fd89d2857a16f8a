import * as z from "zod/mini";
import type { Database, Write } from "./database.js";
import { defineRecords, type Records } from "./records.js";
import { isEntry, STORES } from "./stores.js";

const KIND = "backup/replaced";
const ID = "last";
const HASH = /[\da-f]{16,}/g;

const writes = z.array(z.custom<Write>(isEntry));
/**
 * `needs` are what the `entries` name by a hash or share an id with: a file's bytes, a save's setup and its snapshot.
 * Those may be deleted before an undo.
 */
const schema = z.object({ entries: writes, needs: writes });

const recordsOf = (database: Database): Records<z.infer<typeof schema>> =>
  defineRecords(database, { kind: KIND, schema, local: true });

const idOf = (key: string): string => key.slice(key.lastIndexOf(":") + 1);

async function needsOf(database: Database, entries: readonly Write[]): Promise<Write[]> {
  const text = JSON.stringify(entries, (_, value) => (ArrayBuffer.isView(value) ? undefined : value));
  const keys = new Set(entries.map(([, key]) => key));
  const ids = new Set([...(text.match(HASH) ?? []), ...[...keys].map(idOf)]);
  const needs: Write[] = [];
  for (const store of STORES) {
    for (const key of await database.keys(store, ""))
      if (ids.has(idOf(key)) && !keys.has(key)) needs.push([store, key, await database.read(store, key)]);
  }
  return needs;
}

/** Makes the writes, and keeps in the same step what the `replacing` ones take the place of. */
export async function writeOver(
  database: Database,
  replacing: readonly Write[],
  adding: readonly Write[],
): Promise<boolean> {
  const entries: Write[] = [];
  for (const [store, key] of replacing) {
    const own = await database.read(store, key);
    if (own !== undefined) entries.push([store, key, own]);
  }
  const kept = recordsOf(database).writeOf(ID, { entries, needs: await needsOf(database, entries) });
  return database.write(...adding, ...replacing, kept);
}

export async function canUndoBackup(database: Database): Promise<boolean> {
  return (await database.keys("records", `${KIND}:`)).includes(ID);
}

/**
 * Brings back what a backup last replaced, and keeps in turn what that replaces: a second call undoes the first. False
 * if there is nothing to bring back, or it could not be stored.
 */
export async function undoBackup(database: Database): Promise<boolean> {
  const kept = await recordsOf(database).get(ID);
  if (!kept) return false;
  const gone: Write[] = [];
  for (const need of kept.needs) if ((await database.read(need[0], need[1])) === undefined) gone.push(need);
  return writeOver(database, kept.entries, gone);
}
