import { printable } from "@gridcade/diagnostics";
import { type ContentIndex, fetchContent, fetchContentIndex } from "../served-content.js";
import { type FileKind, listFiles, readContent } from "../storage/library.js";

export interface ShelvedFile {
  /** The name of the app's folder, or `library` for a file that the player opened. */
  readonly shelf: string;
  readonly name: string;
  /** Absent when it could not be read. */
  readonly bytes?: Uint8Array;
  readonly error?: unknown;
}

/**
 * Gives the function that reads an app's levels, from its folder and from the library, and hands them to `use` with
 * the paths of all that the app serves. Calls take turns, so that a slow one cannot undo a later one.
 */
export function shelvedFiles(
  kind: FileKind,
  folder: string,
  use: (files: ShelvedFile[], served: ContentIndex) => void | Promise<void>,
  /** The address of the app, if it is another than this one. It may be missing from the site. */
  app = "",
): () => Promise<void> {
  // If the server has gone, what it served before is still there, and the player's own files still open.
  let index: ContentIndex | undefined = app ? [] : undefined;
  const fetched = new Map<string, Uint8Array>();
  let latest: Promise<void> = Promise.resolve();

  async function fromFolder(path: string): Promise<ShelvedFile> {
    const error = await fetchContent(app + path).then(
      (bytes) => void fetched.set(path, bytes),
      (cause: unknown) => cause,
    );
    return { shelf: folder, name: path.slice(folder.length + 1), bytes: fetched.get(path), error };
  }

  async function read(): Promise<void> {
    const served = await fetchContentIndex(app).catch((error) => index ?? Promise.reject<ContentIndex>(error));
    index = served;
    const files = await Promise.all([
      ...served.filter((path) => path.startsWith(`${folder}/`)).map(fromFolder),
      ...(await listFiles(kind)).map(async ({ name, hash }) => ({
        shelf: "library",
        name,
        bytes: await readContent(hash),
      })),
    ]);
    await use(files, served);
  }

  return () => {
    latest = latest.then(read, read);
    return latest;
  };
}

/** "old_orchard.tdl" is "Old orchard". */
export function titleOfFile(name: string): string {
  const title = printable(name.replace(/\.\w{3}$/, ""))
    .replace(/[-_\s]+/g, " ")
    .trim();
  return title.charAt(0).toUpperCase() + title.slice(1) || printable(name);
}
