import { Damage } from "../damage.js";
import { Inflater } from "./inflate.js";
import { finish, unpack } from "./unpack.js";
import { readDirectory, type ZipEntry } from "./zip-directory.js";

// Folders, and what macOS and Windows leave in any folder that they show.
const LITTER = /(?:^|\/)(?:__MACOSX\/.*|\.DS_Store|Thumbs\.db|)$/s;

/** The entries that are files, with `/` between folders. Together they may declare `limit` bytes. */
export function listFiles(bytes: Uint8Array, extension: string, limit: number): ZipEntry[] {
  const files = readDirectory(bytes, extension)
    .map((entry) => ({ ...entry, name: entry.name.replaceAll("\\", "/") }))
    .filter(({ name }) => !LITTER.test(name));
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (total <= limit) return files;
  throw new Damage("file-too-large", `the entries come to ${total} bytes, past the limit of ${limit / 2 ** 20} MiB`);
}

/**
 * The files of any `.zip`, which may unpack to `limit` bytes.
 *
 * @throws Error that says what is damaged, or which limit is passed.
 */
export function unzipFiles(bytes: Uint8Array, limit: number): { path: string; bytes: Uint8Array }[] {
  const inflater = new Inflater();
  return listFiles(bytes, ".zip", limit).map((entry) => ({ path: entry.name, bytes: finish(unpack(entry, inflater)) }));
}
