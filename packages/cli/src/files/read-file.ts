import { closeSync, constants, fstatSync, lstatSync, openSync, readSync, statSync } from "node:fs";
import type { Diagnostic } from "@gridcade/diagnostics";
import { UsageError } from "../exit.js";

/** In a list of files, whichever one standard input comes from. */
export const STANDARD_INPUT = 0;
const CHUNK = 64 * 1024;
const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ENOTDIR: "part of its path is a file, not a folder",
  EEXIST: "part of its path is a file, not a folder",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would pass the largest size that the system allows",
  EROFS: "the disk is read-only",
  ENAMETOOLONG: "its name is too long",
  EISDIR: "it is a folder",
  ELOOP: "it is a link that leads back to itself",
};

/** Why the system refused, in the user's terms. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

export function kindOfPath(path: string): "file" | "folder" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

export function requireFile(path: string): void {
  const kind = kindOfPath(path);
  if (kind !== "file") throw new UsageError(`${path}: ${kind ? "it is a folder; name one file" : CAUSES.ENOENT}`);
}

function unreadable(cause: string): Diagnostic {
  return { severity: "error", code: "unreadable", message: `the file cannot be read: ${cause}` };
}

/**
 * Reads at most one byte past `limit`, which is enough for a parser to refuse the file. A pipe is read only if the user
 * `named` it: one that is met in a folder might never end.
 */
export function readFile(path: string, limit: number, named = true): Uint8Array | Diagnostic {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, named ? "r" : constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    if (!named && !stats.isFile() && !stats.isDirectory()) return unreadable("it is a pipe or a device");
    const chunks: Buffer[] = [];
    for (let total = 0, wanted = stats.size + 1; total <= limit; wanted = CHUNK) {
      const chunk = Buffer.allocUnsafe(Math.min(wanted, limit + 1 - total));
      const length = readSync(descriptor, chunk);
      if (length === 0) break;
      chunks.push(chunk.subarray(0, length));
      total += length;
      if (stats.isFile() && total === stats.size) break;
    }
    return chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks);
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
    return unreadable(missing && isLink(path) ? "it is a link to a file that is not there" : causeOf(error));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** As `readFile`, for a file that a level names. Only a plain file is opened: to open a device can itself do something. */
export function readSideFile(path: string, limit: number): Uint8Array | Diagnostic {
  try {
    return statSync(path).isFile() ? readFile(path, limit, false) : unreadable("it is not a plain file");
  } catch (error) {
    return unreadable(causeOf(error));
  }
}

function isLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

/** As `readFile`, for standard input. */
export async function readInput(limit: number): Promise<Uint8Array | Diagnostic> {
  const chunks: Buffer[] = [];
  let total = 0;
  try {
    for await (const chunk of process.stdin) {
      chunks.push(chunk);
      total += chunk.length;
      if (total > limit) break;
    }
    return Buffer.concat(chunks);
  } catch (error) {
    return unreadable(causeOf(error));
  }
}
