// A backup is a line that says what it is and how long its list is; that list, in JSON; then the bytes that it points to.
import { hashState } from "@gridcade/render-loop";
import type { Database, Write } from "./database.js";
import { contentHash } from "./library.js";
import { STORES, type Store } from "./stores.js";

const FORMAT = "gridcade-backup";
const VERSION = 1;
const MAX_LIST_BYTES = 256 * 1024 * 1024;

/** In the list, in place of a `Uint8Array`. */
interface BytesPlace {
  readonly $bytes: readonly [start: number, length: number];
}

/** All that a database holds but its `local` records, as one file. */
export async function exportBackup(database: Database): Promise<Blob> {
  const entries: Write[] = [];
  for (const store of STORES) {
    for (const [key, value] of await database.readAll(store, ""))
      if (!Object(value).local) entries.push([store, key, value]);
  }
  const parts: Uint8Array[] = [];
  let size = 0;
  const text = JSON.stringify(entries, (_, value) => {
    if (!(value instanceof Uint8Array)) return value;
    parts.push(value);
    size += value.length;
    return { $bytes: [size - value.length, value.length] } satisfies BytesPlace;
  });
  const list = new TextEncoder().encode(text);
  return new Blob([`${FORMAT} ${VERSION} ${list.length} ${contentHash(list)}\n`, list, ...parts] as BlobPart[]);
}

export interface BackupImport {
  /** How many of its entries this device has with another value. */
  readonly conflicts: number;
  /** Adds what this device lacks; and with `replace`, puts the backup's in place of what differs. All of it, or none. */
  apply(replace: boolean): Promise<boolean>;
}

/** Reads a backup, and changes nothing yet. @throws Error that says why it cannot be used. */
export async function readBackup(database: Database, file: Blob): Promise<BackupImport> {
  const [fresh, differing]: [Write[], Write[]] = [[], []];
  for (const entry of await entriesOf(file)) {
    const [store, key, value] = entry;
    if (store === "contents" && !(value instanceof Uint8Array && contentHash(value) === key))
      throw damaged("a file in it does not have its hash");
    const own = await database.read(store, key);
    if (own === undefined) fresh.push(entry);
    else if (store !== "contents" && hashState(own) !== hashState(value)) differing.push(entry);
  }
  return {
    conflicts: differing.length,
    apply: (replace) => database.write(...fresh, ...(replace ? differing : [])),
  };
}

function damaged(cause: string): Error {
  return new Error(`the backup is damaged: ${cause}`);
}

async function entriesOf(file: Blob): Promise<Write[]> {
  const [line = "", format, version, length, hash] =
    /^(\S+) (\d+) (\d+) (\w+)\n/.exec(await file.slice(0, 200).text()) ?? [];
  if (format !== FORMAT) throw new Error("the file is not a backup: those are made in Settings, and end in .gridcade");
  if (Number(version) > VERSION) throw new Error("the backup comes from a newer version; update to open it");
  if (Number(length) > MAX_LIST_BYTES) throw new Error("the backup's records are larger than the limit of 256 MiB");
  const end = line.length + Number(length);
  const list = new Uint8Array(await file.slice(line.length, end).arrayBuffer());
  if (contentHash(list) !== hash) throw damaged("it is cut short, or has been changed");
  const body = await file.slice(end).arrayBuffer();
  let taken = 0;
  const entries: unknown = JSON.parse(new TextDecoder().decode(list), (_, value: BytesPlace | null) => {
    if (!value?.$bytes) return value;
    const [start, size] = value.$bytes;
    if (start !== taken || !(size >= 0 && start + size <= body.byteLength)) throw damaged("it is cut short");
    taken += size;
    return new Uint8Array(body.slice(start, taken));
  });
  const isEntry = (entry: unknown): boolean =>
    Array.isArray(entry) && STORES.includes(entry[0] as Store) && typeof entry[1] === "string" && entry.length === 3;
  if (Array.isArray(entries) && entries.every(isEntry)) return entries;
  throw damaged("its list is not one of entries");
}
