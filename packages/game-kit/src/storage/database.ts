import { type ReadonlySignal, signal } from "@preact/signals";
import type { IDBPTransaction } from "idb";
import { createConnection } from "./connection.js";
import { STORES, type Store } from "./stores.js";

/** A value of `undefined` deletes. */
export type Write = readonly [store: Store, key: string, value: unknown];

type Transaction = IDBPTransaction<unknown, readonly Store[], "readwrite">;
type Entries = ReadonlyMap<string, unknown>;

/** The browser's IndexedDB. Nothing here throws: what it refuses is kept in memory, for as long as the page is open. */
export interface Database {
  /** True once something could not be stored. */
  readonly failed: ReadonlySignal<boolean>;
  read(store: Store, key: string): Promise<unknown>;
  /** The entries whose key starts with `prefix`, by the rest of their key. */
  readAll(store: Store, prefix: string): Promise<Map<string, unknown>>;
  /** The same keys, with no value read. */
  keys(store: Store, prefix: string): Promise<string[]>;
  /** Makes all the writes or none. False if they are only in memory. */
  write(...writes: readonly Write[]): Promise<boolean>;
  /**
   * Writes what `plan` makes of what `readAll` gives, with no other tab's write between the reading and the writing.
   * `plan` may be called more than once.
   */
  revise(store: Store, prefix: string, plan: (entries: Entries) => readonly Write[]): Promise<boolean>;
  /** Calls back when another tab has written a key that starts with `prefix`. Returns the function that stops it. */
  onChange(store: Store, prefix: string, callback: () => void): () => void;
}

export interface DatabaseOptions {
  /** Pages of one origin that give the same name share what they store. */
  readonly name: string;
  /** Starts with no progress and stores none. It still reads the library, and shares the settings. */
  readonly sandbox?: boolean;
}

const rangeOf = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export function openDatabase({ name, sandbox = false }: DatabaseOptions): Database {
  const attempt = createConnection(name);
  const failed = signal(false);
  /** What the database refused, over what it holds. `undefined` marks a deletion. */
  const unsaved: Record<Store, Map<string, unknown>> = { contents: new Map(), names: new Map(), records: new Map() };
  // Only in a page: under Node an open channel would keep the process alive.
  const channel =
    globalThis.document && globalThis.BroadcastChannel ? new BroadcastChannel(`${name}:writes`) : undefined;
  let askedToBeKept = false;

  const isSettings = (store: Store, key: string): boolean => store === "records" && key.startsWith("settings:");
  const isHidden = (store: Store, key: string): boolean => sandbox && store === "records" && !isSettings(store, key);
  const isStored = (store: Store, key: string): boolean => !sandbox || isSettings(store, key);

  function merged(
    store: Store,
    prefix: string,
    keys: readonly IDBValidKey[],
    values: readonly unknown[],
  ): Map<string, unknown> {
    const all = new Map([...keys.map((key, at): [string, unknown] => [key as string, values[at]]), ...unsaved[store]]);
    const kept = [...all].filter(([key, value]) => key.startsWith(prefix) && value !== undefined);
    return new Map(kept.map(([key, value]) => [key.slice(prefix.length), value]));
  }

  async function entriesIn(
    transaction: IDBPTransaction<unknown, readonly Store[], IDBTransactionMode>,
    store: Store,
    prefix: string,
  ): Promise<Map<string, unknown>> {
    const table = transaction.objectStore(store);
    const [keys, values] = await Promise.all([table.getAllKeys(rangeOf(prefix)), table.getAll(rangeOf(prefix))]);
    return merged(store, prefix, keys, values);
  }

  async function readAll(store: Store, prefix: string): Promise<Map<string, unknown>> {
    const stored = isHidden(store, prefix)
      ? undefined
      : await attempt((database) => entriesIn(database.transaction([store]), store, prefix));
    return stored ?? merged(store, prefix, [], []);
  }

  function settle(writes: readonly Write[], stored: boolean, wasMeantToBe: boolean): boolean {
    for (const [store, key, value] of writes) {
      if (stored) unsaved[store].delete(key);
      else unsaved[store].set(key, value);
    }
    if (!stored && wasMeantToBe) failed.value = true;
    if (!stored || writes.length === 0) return stored;
    channel?.postMessage(writes.map(([store, key]) => `${store} ${key}`));
    // Or the browser may clear it all when the disk is short, and Safari after a week with no visit.
    if (!askedToBeKept) globalThis.navigator?.storage?.persist?.().catch(() => {});
    askedToBeKept = true;
    return true;
  }

  return {
    failed,
    read: async (store, key) =>
      unsaved[store].has(key) || isHidden(store, key)
        ? unsaved[store].get(key)
        : attempt((database) => database.get(store, key)),
    readAll,
    async keys(store, prefix) {
      const keys =
        (!isHidden(store, prefix) && (await attempt((open) => open.getAllKeys(store, rangeOf(prefix))))) || [];
      return [...merged(store, prefix, keys, keys).keys()];
    },
    async write(...writes) {
      const wanted = writes.every(([store, key]) => isStored(store, key));
      const stored = wanted && (await attempt((database) => commit(database.transaction(STORES, "readwrite"), writes)));
      return settle(writes, stored === true, wanted);
    },
    async revise(store, prefix, plan) {
      const wanted = isStored(store, prefix);
      let writes: readonly Write[] | undefined;
      const stored =
        wanted &&
        (await attempt(async (database) => {
          const transaction = database.transaction(STORES, "readwrite");
          writes = plan(await entriesIn(transaction, store, prefix));
          return commit(transaction, writes);
        }));
      return settle(writes ?? plan(await readAll(store, prefix)), stored === true, wanted);
    },
    onChange(store, prefix, callback) {
      const listener = ({ data }: MessageEvent<string[]>): void => {
        if (data.some((key) => key.startsWith(`${store} ${prefix}`))) callback();
      };
      channel?.addEventListener("message", listener);
      return () => channel?.removeEventListener("message", listener);
    },
  };
}

async function commit(transaction: Transaction, writes: readonly Write[]): Promise<true> {
  try {
    for (const [store, key, value] of writes) {
      const table = transaction.objectStore(store);
      // A request that fails also fails the transaction, which is awaited below.
      (value === undefined ? table.delete(key) : table.put(value, key)).catch(() => {});
    }
    // At once, so that it is done even if the page is closing.
    transaction.commit();
  } catch {
    transaction.abort();
  }
  await transaction.done;
  return true;
}
