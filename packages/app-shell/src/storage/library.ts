import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { read, readAll, revise, type Write, write } from "./database.js";
import { announceChange } from "./other-tabs.js";

/** A file's extension, in lower case. */
export type FileKind = "tdl" | "wav" | "ehm";

const BACKUPS_KEPT = 20;
const FORMER_NAMES_KEPT = 20;

export interface Version {
  readonly hash: string;
  /** Milliseconds since 1970. */
  readonly addedAt: number;
}

interface Entry extends Version {
  /** What the name pointed to before, latest first. */
  readonly earlier?: readonly Version[];
  /** The names that it had, and those of the files that it was copied from, latest first. */
  readonly formerNames?: readonly string[];
}

export interface LibraryFile extends Entry {
  readonly name: string;
}

interface SaveOptions {
  /** The name of the file that it is a copy of. */
  readonly copyOf?: string;
  /** Written with the file or not at all, so that a page that closes cannot come between them. */
  readonly along?: readonly Write[];
}

type Outcome = "stored" | "unstored" | "conflict";
type Names = ReadonlyMap<string, unknown>;

// Not crypto.subtle, which a page served over a home network by plain HTTP does not have.
export function contentHash(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

/** Points a name at these bytes. What it pointed to before becomes a backup. */
export async function addFile(kind: FileKind, name: string, bytes: Uint8Array): Promise<LibraryFile> {
  const hash = contentHash(bytes);
  await point(kind, name, hash, bytes);
  return { name, hash, addedAt: Date.now() };
}

/**
 * As `addFile`; but given the hash that the name should point to, it changes nothing if another tab has pointed it
 * elsewhere. What is `unstored` lasts until the page is left, and the stored copy is as it was.
 */
export function saveFile(
  kind: FileKind,
  name: string,
  bytes: Uint8Array,
  expected?: string,
  options?: SaveOptions,
): Promise<Outcome> {
  return point(kind, name, contentHash(bytes), bytes, { ...options, expected });
}

async function point(
  kind: FileKind,
  name: string,
  hash: string,
  bytes: Uint8Array,
  { expected, copyOf, along = [] }: SaveOptions & { expected?: string } = {},
): Promise<Outcome> {
  const key = `${kind}:${name}`;
  let conflict = false;
  const stored = await change((names) => {
    const versions = versionsOf(names.get(key));
    const [old] = versions;
    conflict = expected !== undefined && old !== undefined && old.hash !== expected && old.hash !== hash;
    if (conflict) return [];
    const earlier = versions.filter((version) => version.hash !== hash);
    const formerNames = namesBefore(name, copyOf ?? name, names.get(`${kind}:${copyOf ?? name}`));
    const entry = { hash, addedAt: Date.now(), earlier: earlier.slice(0, BACKUPS_KEPT), formerNames };
    return [
      ["contents", hash, bytes],
      ["names", key, entry],
      ...sweep(names, key, earlier.slice(BACKUPS_KEPT)),
      ...along,
    ];
  });
  return conflict ? "conflict" : stored ? "stored" : "unstored";
}

/** False if the new name is taken, or the old one is gone. Its backups go with it. */
export async function renameFile(kind: FileKind, name: string, to: string): Promise<boolean> {
  let renamed = false;
  await change((names) => {
    const entry = names.get(`${kind}:${name}`);
    renamed = entry !== undefined && !names.has(`${kind}:${to}`);
    return renamed
      ? [
          ["names", `${kind}:${to}`, { ...Object(entry), formerNames: namesBefore(to, name, entry) }],
          ["names", `${kind}:${name}`, undefined],
        ]
      : [];
  });
  return renamed;
}

/** The newest first. */
export async function listFiles(kind: FileKind): Promise<LibraryFile[]> {
  const files = [...(await readAll("names", `${kind}:`))].flatMap(([name, entry]): LibraryFile[] => {
    const [latest, ...earlier] = versionsOf(entry);
    return latest ? [{ ...latest, earlier, name, formerNames: namesBefore(name, name, entry) }] : [];
  });
  return files.sort((a, b) => b.addedAt - a.addedAt);
}

export async function readContent(hash: string): Promise<Uint8Array | undefined> {
  const bytes = await read("contents", hash);
  return ArrayBuffer.isView(bytes) ? (bytes as Uint8Array) : undefined;
}

/** Keeps bytes whatever becomes of the names that point to them, for a save that was made with them. Gives their hash. */
export async function keepContent(bytes: Uint8Array): Promise<string> {
  const hash = contentHash(bytes);
  if (!(await read("names", `kept:${hash}`)) || !(await readContent(hash))) {
    await write(["contents", hash, bytes], ["names", `kept:${hash}`, { hash, addedAt: Date.now() }]);
  }
  return hash;
}

/** Forgets a name and its backups; and their bytes too, unless something else needs them. A map's own may be a save's. */
export async function removeFile(kind: FileKind, name: string): Promise<void> {
  const key = `${kind}:${name}`;
  await change((names) => {
    const versions = versionsOf(names.get(key));
    return [["names", key, undefined], ...sweep(names, key, versions.slice(kind === "ehm" ? 1 : 0))];
  });
}

/** Latest first. Of a damaged entry, those that still name their bytes: a backup stands in for a lost latest. */
function versionsOf(entry: unknown): Version[] {
  const { earlier } = Object(entry);
  return [entry, ...(Array.isArray(earlier) ? earlier : [])].flatMap((version) => {
    const { hash, addedAt } = Object(version);
    return typeof hash === "string" ? [{ hash, addedAt: Number.isFinite(addedAt) ? addedAt : 0 }] : [];
  });
}

/** The former names of a file called `name`, which comes from the `entry` called `from`. */
function namesBefore(name: string, from: string, entry: unknown): string[] {
  const { formerNames } = Object(entry);
  const all = [from, ...(Array.isArray(formerNames) ? formerNames : [])];
  return [...new Set(all)].filter((each) => typeof each === "string" && each !== name).slice(0, FORMER_NAMES_KEPT);
}

/** Deletes the bytes of those versions that no name but `key` needs. */
function sweep(names: Names, key: string, versions: readonly Version[]): Write[] {
  const needed = [...names].flatMap(([other, entry]) => (other === key ? [] : versionsOf(entry)));
  return versions
    .filter(({ hash }) => !needed.some((other) => other.hash === hash))
    .map(({ hash }) => ["contents", hash, undefined]);
}

async function change(plan: (names: Names) => readonly Write[]): Promise<boolean> {
  const stored = await revise(plan);
  if (stored) announceChange();
  return stored;
}
