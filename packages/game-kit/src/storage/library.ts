import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Database, Write } from "./database.js";

const BACKUPS_KEPT = 20;
const FORMER_NAMES_KEPT = 20;

export interface FileVersion {
  readonly hash: string;
  /** Milliseconds since 1970. */
  readonly addedAt: number;
}

export interface LibraryFile extends FileVersion {
  readonly name: string;
  /** Its backups: what the name pointed to before, latest first. */
  readonly earlier: readonly FileVersion[];
  /** The names that it had, and those of the files that it was copied from, latest first. */
  readonly formerNames: readonly string[];
}

export interface PutOptions {
  /** The hash that the name should point to, or `""` for none. If another tab has pointed it elsewhere, nothing changes. */
  readonly expected?: string;
  /** The name of the file that it is a copy of. */
  readonly copyOf?: string;
  /** Written with the file or not at all, so that a page that closes cannot come between them. */
  readonly along?: readonly Write[];
}

/** The files that a player has opened or made. Each has a `kind`, which is its extension, and a name. */
export interface Library {
  /** What the name pointed to becomes a backup. What is `unstored` lasts until the page is left. */
  put(kind: string, name: string, bytes: Uint8Array, options?: PutOptions): Promise<"stored" | "unstored" | "conflict">;
  /** False if the new name is taken, or the old one is gone. Its backups go with it. */
  rename(kind: string, name: string, to: string): Promise<boolean>;
  /** Forgets a name and its backups; and their bytes too, unless something else needs them. */
  remove(kind: string, name: string): Promise<void>;
  /** The newest first. */
  list(kind: string): Promise<LibraryFile[]>;
  read(hash: string): Promise<Uint8Array | undefined>;
  /** Calls back when another tab has changed it. Returns the function that stops it. */
  onChange(callback: () => void): () => void;
}

type Names = ReadonlyMap<string, unknown>;

/** SHA-256, in hexadecimal. Not `crypto.subtle`, which a page served over plain HTTP lacks. */
export function contentHash(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

export function createLibrary(database: Database): Library {
  const revise = (plan: (names: Names) => readonly Write[]): Promise<boolean> => database.revise("names", "", plan);
  return {
    async put(kind, name, bytes, { expected, copyOf = name, along = [] } = {}) {
      const [key, hash] = [`${kind}:${name}`, contentHash(bytes)];
      let conflict = false;
      const stored = await revise((names) => {
        const versions = versionsOf(names.get(key));
        const [old] = versions;
        conflict = expected !== undefined && old !== undefined && old.hash !== expected && old.hash !== hash;
        if (conflict) return [];
        const earlier = versions.filter((version) => version.hash !== hash);
        const formerNames = namesBefore(name, copyOf, names.get(`${kind}:${copyOf}`));
        const entry = { hash, addedAt: Date.now(), earlier: earlier.slice(0, BACKUPS_KEPT), formerNames };
        const dropped = sweep(names, key, earlier.slice(BACKUPS_KEPT));
        return [["contents", hash, bytes], ["names", key, entry], ...dropped, ...along];
      });
      return conflict ? "conflict" : stored ? "stored" : "unstored";
    },
    async rename(kind, name, to) {
      let renamed = false;
      await revise((names) => {
        const entry = names.get(`${kind}:${name}`);
        renamed = entry !== undefined && !names.has(`${kind}:${to}`);
        if (!renamed) return [];
        return [
          ["names", `${kind}:${to}`, { ...Object(entry), formerNames: namesBefore(to, name, entry) }],
          ["names", `${kind}:${name}`, undefined],
        ];
      });
      return renamed;
    },
    async remove(kind, name) {
      const key = `${kind}:${name}`;
      await revise((names) => [["names", key, undefined], ...sweep(names, key, versionsOf(names.get(key)))]);
    },
    async list(kind) {
      const files = [...(await database.readAll("names", `${kind}:`))].flatMap(([name, entry]): LibraryFile[] => {
        const [latest, ...earlier] = versionsOf(entry);
        return latest ? [{ ...latest, earlier, name, formerNames: namesBefore(name, name, entry) }] : [];
      });
      return files.sort((a, b) => b.addedAt - a.addedAt);
    },
    async read(hash) {
      const bytes = await database.read("contents", hash);
      return ArrayBuffer.isView(bytes) ? (bytes as Uint8Array) : undefined;
    },
    onChange: (callback) => database.onChange("names", "", callback),
  };
}

/** Latest first. Of a damaged entry, those that still name their bytes: a backup stands in for a lost latest. */
function versionsOf(entry: unknown): FileVersion[] {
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
function sweep(names: Names, key: string, versions: readonly FileVersion[]): Write[] {
  const needed = [...names].flatMap(([other, entry]) => (other === key ? [] : versionsOf(entry)));
  return versions
    .filter(({ hash }) => !needed.some((other) => other.hash === hash))
    .map(({ hash }) => ["contents", hash, undefined]);
}
