import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { read, readAll, write } from "./database.js";

/** A file's extension, in lower case. */
export type FileKind = "tdl" | "wav" | "ehm";

export interface LibraryFile {
  readonly name: string;
  readonly hash: string;
  /** Milliseconds since 1970. */
  readonly addedAt: number;
}

// Not crypto.subtle, which a page served over a home network by plain HTTP does not have.
export function contentHash(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

/** Points a name at these bytes. What it pointed to before is kept, for the saves that were made with it. */
export async function addFile(kind: FileKind, name: string, bytes: Uint8Array): Promise<LibraryFile> {
  const entry = { hash: contentHash(bytes), addedAt: Date.now() };
  await write(["contents", entry.hash, bytes], ["names", `${kind}:${name}`, entry]);
  return { name, ...entry };
}

/** The newest first. */
export async function listFiles(kind: FileKind): Promise<LibraryFile[]> {
  const entries = [...(await readAll("names", `${kind}:`))];
  return entries.map(([name, entry]) => ({ ...(entry as LibraryFile), name })).sort((a, b) => b.addedAt - a.addedAt);
}

export async function readContent(hash: string): Promise<Uint8Array | undefined> {
  const bytes = await read("contents", hash);
  return ArrayBuffer.isView(bytes) ? (bytes as Uint8Array) : undefined;
}

/** Keeps bytes that no name points to, for a save that was made with them. Gives their hash. */
export async function keepContent(bytes: Uint8Array): Promise<string> {
  const hash = contentHash(bytes);
  if (!(await readContent(hash))) await write(["contents", hash, bytes]);
  return hash;
}

/** Forgets a name; and its bytes too, unless another name points to them or they are a map's, which saves may need. */
export async function removeFile(kind: FileKind, name: string): Promise<void> {
  const key = `${kind}:${name}`;
  const names = (await readAll("names", "")) as Map<string, LibraryFile>;
  const hash = names.get(key)?.hash;
  const shared = kind === "ehm" || [...names].some(([other, entry]) => other !== key && entry.hash === hash);
  await write(["names", key, undefined], ...(hash && !shared ? [["contents", hash, undefined] as const] : []));
}
