import type { Database, Write } from "./database.js";

/** A Standard Schema that validates at once: zod, valibot, arktype. */
export interface Schema<Value> {
  readonly "~standard": {
    readonly validate: (value: unknown) => unknown;
    readonly types?: { readonly output: Value };
  };
}

interface Stored {
  readonly version?: number;
  readonly value?: unknown;
  readonly local?: boolean;
}

/** One kind of stored value. A record that is damaged or newer is passed over, and a newer one is never overwritten. */
export interface Records<Value> {
  get(id: string): Promise<Value | undefined>;
  all(): Promise<Map<string, Value>>;
  /** For a record that only this page writes. */
  put(id: string, value: Value): Promise<void>;
  /** Changes a record as it is stored at that moment, whatever another tab has made of it. `undefined` deletes it. */
  update(id: string, change: (stored: Value | undefined) => Value | undefined): Promise<Value | undefined>;
  delete(id: string): Promise<void>;
  /** A put, or with no value a deletion, to be made in one transaction with other writes. */
  writeOf(id: string, value?: Value): Write;
  /** Calls back when another tab has written one. Returns the function that stops it. */
  onChange(callback: () => void): () => void;
}

export interface RecordsOptions<Value> {
  /** Such as `my-game/score`. */
  readonly kind: string;
  /** Of the value's format; 1 by default. */
  readonly version?: number;
  readonly schema?: Schema<Value>;
  /** It is for this browser alone, as a password is, and is left out of a backup. */
  readonly local?: boolean;
}

/** What a schema makes of a value; none if it does not fit. */
export function validated<Value>(schema: Schema<Value> | undefined, value: unknown): Value | undefined {
  if (!schema) return value as Value;
  const result = schema["~standard"].validate(value) as { value?: Value; issues?: unknown };
  return result.issues ? undefined : result.value;
}

/** @example const scores = defineRecords(database, { kind: "bumble/score", schema: z.number() }); */
export function defineRecords<Value>(database: Database, options: RecordsOptions<Value>): Records<Value> {
  const { kind, version = 1, schema, local } = options;
  const keyOf = (id: string): string => `${kind}:${id}`;
  const isNewer = (stored: unknown): boolean => {
    const found = (stored as Stored | undefined)?.version;
    return typeof found === "number" && found > version;
  };
  const open = (stored: unknown): Value | undefined =>
    (stored as Stored | undefined)?.version === version ? validated(schema, (stored as Stored).value) : undefined;
  const writeOf = (id: string, value?: Value): Write => [
    "records",
    keyOf(id),
    value === undefined ? undefined : { version, value, ...(local && { local }) },
  ];

  // Writes wait their turn, and reads wait for them, so that a screen sees what the one before it saved.
  let queue: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  /** Records known not to be newer are written with no read first, which a closing page would not live to finish. */
  const ours = new Set<string>();
  function replace(id: string, value?: Value): Promise<void> {
    return inTurn(async () => {
      if (!ours.has(id) && isNewer(await database.read("records", keyOf(id)))) return;
      ours.add(id);
      await database.write(writeOf(id, value));
    });
  }

  return {
    async get(id) {
      const stored = await queue.then(() => database.read("records", keyOf(id)));
      if (!isNewer(stored)) ours.add(id);
      return open(stored);
    },
    async all() {
      const values = new Map<string, Value>();
      for (const [id, stored] of await queue.then(() => database.readAll("records", keyOf("")))) {
        const value = open(stored);
        if (value !== undefined) values.set(id, value);
      }
      return values;
    },
    put: replace,
    update: (id, change) =>
      inTurn(async () => {
        let value: Value | undefined;
        await database.revise("records", keyOf(id), (entries) => {
          const stored = entries.get("");
          const before = open(stored);
          value = change(before);
          // An object may have been changed in place.
          const isSame = value === before && typeof value !== "object";
          return isNewer(stored) || isSame ? [] : [writeOf(id, value)];
        });
        return value;
      }),
    delete: (id) => replace(id),
    writeOf,
    onChange: (callback) => database.onChange("records", keyOf(""), callback),
  };
}
