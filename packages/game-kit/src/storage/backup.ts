// A backup is a line that says what it is and how long its list is; that list, in JSON; then the bytes that it names.
import { hashState } from "@gridcade/render-loop";
import type { Database, Write } from "./database.js";
import { contentHash } from "./library.js";
import { writeOver } from "./replaced.js";
import { isEntry, STORES } from "./stores.js";

const FORMAT = "gridcade-backup";
const VERSION = 1;
const MAX_LIST_BYTES = 256 * 1024 * 1024;

/** In the list, in place of what JSON has no form for. A `Uint8Array` is `bytes`, of its length and its hash. */
interface Tagged {
  readonly $type: string;
  readonly of: unknown;
}

const TYPES: Readonly<Record<string, new (of: never) => object>> = {
  ...{ Map, Set, Date, Int8Array, Uint8ClampedArray, Int16Array, Uint16Array },
  ...{ Int32Array, Uint32Array, Float32Array, Float64Array },
};

/** Adds the bytes that it meets to `parts`. */
function encode(data: unknown, parts: Uint8Array[] = []): string {
  return JSON.stringify(data, function (this: Record<string, unknown>, key): unknown {
    // Not the value that is handed over, in which a date is text already.
    const value = this[key];
    if (typeof value === "number" && !Number.isFinite(value)) return { $type: "number", of: String(value) };
    if (value instanceof Uint8Array) {
      parts.push(value);
      return { $type: "bytes", of: [value.length, contentHash(value)] };
    }
    const $type = Object.prototype.toString.call(value).slice("[object ".length, -1);
    if (!Object.hasOwn(TYPES, $type)) return value;
    return { $type, of: value instanceof Date ? value.getTime() : [...(value as Iterable<unknown>)] };
  });
}

function decode(text: string, body: ArrayBuffer): unknown {
  let taken = 0;
  return JSON.parse(text, (_, value: Tagged | null) => {
    if (value?.$type === "number") return Number(value.of);
    if (value?.$type !== "bytes") {
      const Type = typeof value?.$type === "string" && Object.hasOwn(TYPES, value.$type) && TYPES[value.$type];
      return Type ? new Type(value.of as never) : value;
    }
    const [length, hash] = value.of as [number, string];
    const bytes = new Uint8Array(body.slice(taken, taken + length));
    taken += length;
    if (contentHash(bytes) !== hash) throw new RangeError("bytes do not have their hash");
    return bytes;
  });
}

/** Bytes that no longer have their hash are of no use to anyone. */
function isSound([store, key, value]: Write): boolean {
  return store !== "contents" || (value instanceof Uint8Array && contentHash(value) === key);
}

/** All that a database holds but its `local` records, as one file. */
export async function exportBackup(database: Database): Promise<Blob> {
  const entries: Write[] = [];
  for (const store of STORES) {
    for (const [key, value] of await database.readAll(store, ""))
      if (!Object(value).local) entries.push([store, key, value]);
  }
  const parts: Uint8Array[] = [];
  const list = new TextEncoder().encode(encode(entries, parts));
  return new Blob([`${FORMAT} ${VERSION} ${list.length} ${contentHash(list)}\n`, list, ...parts] as BlobPart[]);
}

export interface BackupImport {
  /** How many of its entries this device has with another value. */
  readonly conflicts: number;
  /**
   * Adds what this device lacks; and with `replace`, puts the backup's in place of what differs, which is kept for
   * `undoBackup`. All of it, or none.
   */
  apply(replace: boolean): Promise<boolean>;
}

/** Reads a backup, and changes nothing yet. @throws Error that says why it cannot be used. */
export async function readBackup(database: Database, file: Blob): Promise<BackupImport> {
  const [fresh, differing]: [Write[], Write[]] = [[], []];
  const hashOf = (value: unknown): string => hashState(JSON.parse(encode(value)));
  for (const entry of (await entriesOf(file)).filter(isSound)) {
    const [store, key, value] = entry;
    const own = await database.read(store, key);
    if (own === undefined || !isSound([store, key, own])) fresh.push(entry);
    else if (store !== "contents" && hashOf(own) !== hashOf(value)) differing.push(entry);
  }
  return {
    conflicts: differing.length,
    apply: (replace) =>
      replace && differing.length > 0 ? writeOver(database, differing, fresh) : database.write(...fresh),
  };
}

async function entriesOf(file: Blob): Promise<Write[]> {
  const [line = "", format, version, length, hash] =
    /^(\S+) ([1-9]\d*) (\d+) (\w+)\n/.exec(await file.slice(0, 200).text()) ?? [];
  if (format !== FORMAT) throw new Error("the file is not a backup: those are made in Settings, and end in .gridcade");
  if (Number(version) > VERSION) throw new Error("the backup comes from a newer version; update to open it");
  if (Number(length) > MAX_LIST_BYTES) throw new Error("the backup's records are larger than the limit of 256 MiB");
  const end = line.length + Number(length);
  const list = new Uint8Array(await file.slice(line.length, end).arrayBuffer());
  const damaged = new Error("the backup is damaged: it is cut short, or has been changed");
  if (contentHash(list) !== hash) throw damaged;
  const body = await file.slice(end).arrayBuffer();
  let entries: unknown;
  try {
    entries = decode(new TextDecoder().decode(list), body);
  } catch {
    throw damaged;
  }
  if (Array.isArray(entries) && entries.every(isEntry)) return entries;
  throw damaged;
}
