import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import type { Diagnostic } from "@gridcade/diagnostics";
import { UsageError } from "../exit.js";

const CHUNK = 64 * 1024;
const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ENOTDIR: "part of its path is a file, not a folder",
  EEXIST: "part of its path is a file, not a folder",
  ENOSPC: "the disk is full",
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

/** Reads at most one byte past `limit`, which is enough for a parser to refuse the file. Pipes work too. */
export function readFile(path: string, limit: number): Uint8Array | Diagnostic {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    const chunks: Buffer[] = [];
    for (let total = 0, wanted = fstatSync(descriptor).size + 1; total <= limit; wanted = CHUNK) {
      const chunk = Buffer.allocUnsafe(Math.min(wanted, limit + 1 - total));
      const length = readSync(descriptor, chunk);
      if (length === 0) break;
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    return Buffer.concat(chunks);
  } catch (error) {
    return { severity: "error", code: "unreadable", message: `the file cannot be read: ${causeOf(error)}` };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
