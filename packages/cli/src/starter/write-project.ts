import { closeSync, mkdirSync, openSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UsageError } from "../exit.js";
import { causeOf, kindOfPath } from "../files/read-file.js";
import type { Files } from "./project-files.js";

/** @throws UsageError unless the folder is absent or empty. A hidden file counts. */
export function requireEmpty(folder: string): void {
  if (folder === "") throw new UsageError("name a folder, such as my-game");
  const kind = kindOfPath(folder);
  if (kind === "file") throw new UsageError(`${folder} is a file. Name a new or empty folder.`);
  let held: string[];
  try {
    held = kind ? readdirSync(folder).sort() : [];
  } catch (error) {
    throw new UsageError(`${folder} cannot be read: ${causeOf(error)}`);
  }
  if (held.length === 0) return;
  const some = held.slice(0, 3).join(", ") + (held.length > 3 ? `, and ${held.length - 3} more` : "");
  throw new UsageError(`${folder} is not empty (${some}), so nothing was written. Name a new or empty folder.`);
}

/** Replaces no file. If one cannot be written, what it has made is removed, so that a second try finds the folder empty. */
export function writeProject(folder: string, files: Files): void {
  const made: string[] = [];
  try {
    for (const [name, content] of files) {
      const path = join(folder, name);
      const firstNew = mkdirSync(dirname(path), { recursive: true });
      if (firstNew) made.push(firstNew);
      const descriptor = openSync(path, "wx");
      made.push(path);
      try {
        writeFileSync(descriptor, content);
      } finally {
        closeSync(descriptor);
      }
    }
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
