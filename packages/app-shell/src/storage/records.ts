import type * as z from "zod";
import { read, readAll, type Write, write } from "./database.js";

interface Stored {
  readonly version?: number;
  readonly value?: unknown;
}

export interface Records<Value> {
  get(id: string): Promise<Value | undefined>;
  all(): Promise<Map<string, Value>>;
  put(id: string, value: Value): Promise<void>;
  delete(id: string): Promise<void>;
  /** A deletion for `saveFile` to make along with its own writes. */
  deletion(id: string): Write;
}

/**
 * One kind of stored value, with the version of its format. A record that is damaged or newer is passed over, and a
 * newer one is never overwritten.
 */
export function defineRecords<Value>(kind: string, version: number, schema: z.ZodType<Value>): Records<Value> {
  const keyOf = (id: string): string => `${kind}:${id}`;
  const isNewer = (stored: unknown): boolean => {
    const found = (stored as Stored | undefined)?.version;
    return typeof found === "number" && found > version;
  };
  const open = (stored: unknown): Value | undefined =>
    (stored as Stored | undefined)?.version === version ? schema.safeParse((stored as Stored).value).data : undefined;

  // Writes wait their turn, and reads wait for them, so that a screen sees what the one before it saved.
  let queue: Promise<unknown> = Promise.resolve();
  /** Records known not to be newer are written with no read first, which a closing page would not live to finish. */
  const ours = new Set<string>();
  function replace(id: string, stored: Stored | undefined): Promise<void> {
    const done = queue.then(async () => {
      if (!ours.has(id)) {
        if (isNewer(await read("records", keyOf(id)))) return;
        ours.add(id);
      }
      await write(["records", keyOf(id), stored]);
    });
    queue = done;
    return done;
  }

  return {
    async get(id) {
      const stored = await queue.then(() => read("records", keyOf(id)));
      if (!isNewer(stored)) ours.add(id);
      return open(stored);
    },
    async all() {
      const values = new Map<string, Value>();
      for (const [id, stored] of await queue.then(() => readAll("records", keyOf("")))) {
        const value = open(stored);
        if (value !== undefined) values.set(id, value);
      }
      return values;
    },
    put: (id, value) => replace(id, { version, value }),
    delete: (id) => replace(id, undefined),
    deletion: (id) => ["records", keyOf(id), undefined],
  };
}
