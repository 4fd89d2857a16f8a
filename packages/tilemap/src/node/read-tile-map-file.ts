import { closeSync, constants, fstatSync, openSync, readSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { MAX_FILE_BYTES } from "../limits.js";
import { type ReadResult, readTileMap } from "../read-tile-map.js";
import { findFile } from "./find-file.js";

/** What `readTileMap` gives, and the files to watch. */
export interface FileResult extends ReadResult {
  /** The absolute paths of the files that were read, the map's first. */
  readonly files: string[];
  /** Those of the files that were asked for and could not be read. */
  readonly missing: string[];
}

/** The bytes of a plain file, cut one past the limit; or why there are none. */
function readPlainFile(path: string): Uint8Array | string {
  let handle: number | undefined;
  try {
    // To open a device can itself do something, and a pipe put there since would wait for a writer.
    if (!statSync(path).isFile()) return "it is not a plain file";
    handle = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const bytes = new Uint8Array(Math.min(fstatSync(handle).size, MAX_FILE_BYTES + 1));
    let length = 0;
    for (let got = 1; got > 0 && length < bytes.length; length += got)
      got = readSync(handle, bytes, length, bytes.length - length, null);
    return bytes.subarray(0, length);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === "ENOENT" ? "there is no such file" : `the system says ${code}`;
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

/**
 * Reads a Tiled map or an LDtk project from the disk, with the files that it names. Bad input never throws.
 *
 * @example const { maps, diagnostics } = readTileMapFile("levels/cave.tmx");
 */
export function readTileMapFile(file: string | URL): FileResult {
  const path = typeof file === "string" ? file : fileURLToPath(file);
  const bytes = readPlainFile(path);
  if (typeof bytes === "string") {
    const message = `the map cannot be read: ${bytes}`;
    const diagnostics = [{ severity: "error" as const, code: "missing-file", message, file: path }];
    return { maps: [], diagnostics, files: [], missing: [resolve(path)] };
  }
  const [files, missing] = [new Set([resolve(path)]), new Set<string>()];
  const readFile = (other: string): Uint8Array | undefined => {
    const found = findFile(other) ?? resolve(other);
    const read = readPlainFile(found);
    (typeof read === "string" ? missing : files).add(found);
    return typeof read === "string" ? undefined : read;
  };
  return { ...readTileMap(bytes, { path, readFile }), files: [...files], missing: [...missing] };
}
