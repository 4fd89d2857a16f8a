import { signal } from "@preact/signals";
import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { isTrial } from "../trial/flag.js";

const NAME = "gridcade";
const VERSION = 1;
// Some browsers never answer when storage is refused.
const OPEN_TIMEOUT_MS = 4000;

/** `contents`: bytes by their hash. `names`: the files that point to them. `records`: settings, progress and saves. */
export type Shelf = "contents" | "names" | "records";
const SHELVES: readonly Shelf[] = ["contents", "names", "records"];

type Transaction = IDBPTransaction<unknown, readonly Shelf[], "readwrite">;

export type Write = readonly [shelf: Shelf, key: string, value: unknown];

/** True once something could not be stored. It is then kept in memory, for as long as the page is open. */
export const storageFailed = signal(false);

let opening: Promise<IDBPDatabase | undefined> | undefined;
/** What the database refused, over what it holds. `undefined` marks a deletion. */
const unsaved: Record<Shelf, Map<string, unknown>> = { contents: new Map(), names: new Map(), records: new Map() };

async function connect(): Promise<IDBPDatabase | undefined> {
  const database = openDB(NAME, VERSION, {
    // Each later version adds a step here, so that a database of any age is brought up to date.
    upgrade(upgrading, from) {
      if (from < 1) for (const shelf of SHELVES) upgrading.createObjectStore(shelf);
    },
    // A newer release in another tab is waiting to upgrade.
    blocking: () => void database.then((open) => open.close()),
  });
  return Promise.race([database, new Promise<undefined>((resolve) => setTimeout(resolve, OPEN_TIMEOUT_MS))]);
}

async function attempt<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result | undefined> {
  try {
    opening ??= connect();
    const database = await opening;
    return database && (await work(database));
  } catch {
    return undefined;
  }
}

/** A trial starts afresh, whatever the player has saved; it only shares their settings. */
function isVeiled(shelf: Shelf, key: string): boolean {
  return isTrial() && shelf === "records" && !key.startsWith("settings:");
}

export async function read(shelf: Shelf, key: string): Promise<unknown> {
  return unsaved[shelf].has(key) || isVeiled(shelf, key)
    ? unsaved[shelf].get(key)
    : attempt((database) => database.get(shelf, key));
}

/** The entries whose key starts with `prefix`, by the rest of their key. */
export async function readAll(shelf: Shelf, prefix: string): Promise<Map<string, unknown>> {
  const stored = await attempt(async (database) => {
    if (isVeiled(shelf, prefix)) return [];
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const { store } = database.transaction(shelf);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, index): [string, unknown] => [key as string, values[index]]);
  });
  const entries = [...new Map([...(stored ?? []), ...unsaved[shelf]])];
  return new Map(
    entries
      .filter(([key, value]) => key.startsWith(prefix) && value !== undefined)
      .map(([key, value]) => [key.slice(prefix.length), value]),
  );
}

/** Makes all the writes or none; a value of `undefined` deletes. False if they are only in memory. */
export async function write(...writes: readonly Write[]): Promise<boolean> {
  const isKept = !isTrial() || writes.every(([shelf, key]) => shelf === "records" && !isVeiled(shelf, key));
  const stored = isKept && (await attempt((database) => commit(database.transaction(SHELVES, "readwrite"), writes)));
  return settle(writes, stored === true, isKept);
}

/**
 * Writes what `plan` makes of the library's names, with no other tab's write between the reading and the writing. It
 * may be called twice. False if the writes are only in memory.
 */
export async function revise(plan: (names: ReadonlyMap<string, unknown>) => readonly Write[]): Promise<boolean> {
  let writes: readonly Write[] | undefined;
  const stored = await attempt(async (database) => {
    if (isTrial()) return false;
    const transaction = database.transaction(SHELVES, "readwrite");
    const store = transaction.objectStore("names");
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const names = [...keys.map((key, index): [string, unknown] => [key as string, values[index]]), ...unsaved.names];
    writes = plan(new Map([...new Map(names)].filter(([, value]) => value !== undefined)));
    return commit(transaction, writes);
  });
  return settle(writes ?? plan(await readAll("names", "")), stored === true, !isTrial());
}

async function commit(transaction: Transaction, writes: readonly Write[]): Promise<true> {
  try {
    for (const [shelf, key, value] of writes) {
      const store = transaction.objectStore(shelf);
      // A request that fails also fails the transaction, which is awaited below.
      (value === undefined ? store.delete(key) : store.put(value, key)).catch(() => {});
    }
    // At once, so that it is done even if the page is closing.
    transaction.commit();
  } catch {
    transaction.abort();
  }
  await transaction.done;
  return true;
}

function settle(writes: readonly Write[], stored: boolean, wasMeantToBe: boolean): boolean {
  for (const [shelf, key, value] of writes) {
    if (stored) unsaved[shelf].delete(key);
    else unsaved[shelf].set(key, value);
  }
  if (!stored && wasMeantToBe) storageFailed.value = true;
  return stored;
}
