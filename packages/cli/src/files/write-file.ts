import { randomBytes } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { Diagnostic } from "@gridcade/diagnostics";
import { causeOf } from "./read-file.js";

function replace(path: string, data: Uint8Array | string, old: Stats | undefined): void {
  const draft = join(dirname(path), `.gridcade-${randomBytes(6).toString("hex")}.tmp`);
  const descriptor = openSync(draft, "wx");
  try {
    try {
      // In a container, root often works on another user's checkout.
      if (old && process.getuid?.() === 0) fchownSync(descriptor, old.uid, old.gid);
      if (old) fchmodSync(descriptor, old.mode);
      writeFileSync(descriptor, data);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/**
 * Writes a whole file or nothing, and gives the fault if there is one. A link stays a link, the permissions are kept,
 * and missing folders are made.
 */
export function writeFile(path: string, data: Uint8Array | string): Diagnostic | undefined {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device cannot be replaced, only written to.
    if (old && !old.isFile()) writeFileSync(path, data);
    else {
      // Renaming over a read-only file would succeed.
      if (old) accessSync(path, constants.W_OK);
      else mkdirSync(dirname(path), { recursive: true });
      replace(old ? realpathSync(path) : path, data, old);
    }
    return undefined;
  } catch (error) {
    return { severity: "error", code: "unwritable", message: `the file cannot be written: ${causeOf(error)}` };
  }
}
