import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";

const NAME = "gridcade";
const VERSION = 1;
// Some browsers never answer when storage is refused.
const OPEN_TIMEOUT_MS = 4000;

/** `contents`: bytes by their hash. `names`: the files that point to them. `records`: settings, progress and saves. */
export type Shelf = "contents" | "names" | "records";
const SHELVES: readonly Shelf[] = ["contents", "names", "records"];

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

export async function read(shelf: Shelf, key: string): Promise<unknown> {
  return unsaved[shelf].has(key) ? unsaved[shelf].get(key) : attempt((database) => database.get(shelf, key));
}

/** The entries whose key starts with `prefix`, by the rest of their key. */
export async function readAll(shelf: Shelf, prefix: string): Promise<Map<string, unknown>> {
  const stored = await attempt(async (database) => {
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
  const stored = await attempt(async (database) => {
    const transaction = database.transaction(SHELVES, "readwrite");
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
  });
  for (const [shelf, key, value] of writes) {
    if (stored) unsaved[shelf].delete(key);
    else unsaved[shelf].set(key, value);
  }
  if (!stored) storageFailed.value = true;
  return stored === true;
}
