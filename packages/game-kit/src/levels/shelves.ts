import { type ReadonlySignal, signal } from "@preact/signals";
import type { Library } from "../storage/library.js";
import { type ContentIndex, fetchContent, fetchContentIndex, onContentChange } from "./served-content.js";
import { asCopy } from "./titles.js";

const PATIENCE_MS = 5000;

export interface ShelvedFile {
  /** The name of the app's folder, or `library` for a file that the player opened. */
  readonly shelf: string;
  readonly name: string;
  /** The names that it had, and those of the files that it was copied from, latest first. */
  readonly formerNames: readonly string[];
  /** The hashes of its backups, latest first. */
  readonly earlier: readonly string[];
  /** Absent when it could not be read. */
  readonly bytes?: Uint8Array;
  /** Where its bytes only stand in for the file: the hash of the file itself. */
  readonly hash?: string;
  readonly error?: unknown;
}

export interface ShelvesOptions {
  /** The files' extension, with no dot. */
  readonly kind: string;
  /** The app's own are in it. The `contentFolders` plugin serves it. */
  readonly folder: string;
  /** The address of the app, if it is another than this one. It may be missing. */
  readonly site?: string;
  /** In place of a plain fetch of each of the folder's files, as to list them from lighter copies. */
  fetchFile?(path: string): Promise<Pick<ShelvedFile, "bytes" | "hash">>;
}

export interface Shelves {
  /** The app's folder has been waited for, and has not come. */
  readonly incomplete: ReadonlySignal<boolean>;
  /** Reads the library again. It never waits for the network. */
  refresh(): Promise<void>;
  /** Fetches the app's folder, and waits only so long for it: what comes later is listed when it comes. */
  load(patienceMs?: number): Promise<void>;
  /** Keeps up with other tabs, with the folder, and with a network that comes back. */
  follow(): void;
}

/**
 * An app's levels, from its folder and from the library. They are handed to `use`, with the paths of all that the app
 * serves once those are known. Its calls take turns, so that a slow one cannot undo a later one.
 */
export function shelvedFiles(
  library: Library,
  { kind, folder, site = "", fetchFile = async (path) => ({ bytes: await fetchContent(path) }) }: ShelvesOptions,
  use: (files: ShelvedFile[], served?: ContentIndex) => void | Promise<void>,
): Shelves {
  const incomplete = signal(false);
  // If the server has gone, what it served before is still there.
  let index: ContentIndex | undefined;
  const fetched = new Map<string, Pick<ShelvedFile, "bytes" | "hash" | "error">>();
  let [asked, answered] = [0, 0];
  let latest: Promise<void> = Promise.resolve();

  const inFolder = (): string[] => index?.filter((path) => path.startsWith(`${folder}/`)) ?? [];

  async function fetchFolder(): Promise<void> {
    const turn = ++asked;
    const served = await fetchContentIndex(site).catch(() => undefined);
    if (!served || turn < answered) return;
    [index, answered] = [served, turn];
    await Promise.all(
      inFolder().map(async (path) => {
        const file = await fetchFile(site + path).catch((error: unknown) => ({ ...fetched.get(path), error }));
        if (turn === answered || !fetched.has(path)) fetched.set(path, file);
      }),
    );
  }

  async function read(): Promise<void> {
    const own = await Promise.all(
      (await library.list(kind)).map(async ({ name, hash, formerNames, earlier }) => ({
        shelf: "library",
        name,
        formerNames,
        earlier: earlier.map((version) => version.hash),
        bytes: await library.read(hash),
      })),
    );
    const shipped = inFolder()
      .filter((path) => fetched.has(path))
      .map((path) => ({
        shelf: folder,
        name: path.slice(folder.length + 1),
        formerNames: [],
        earlier: [],
        ...fetched.get(path),
      }));
    await use([...shipped, ...own.map((file) => ({ ...file, formerNames: formerNamesOf(file, shipped) }))], index);
  }

  function refresh(): Promise<void> {
    latest = latest.then(read, read);
    return latest;
  }

  async function load(patienceMs = PATIENCE_MS): Promise<void> {
    const list = (): Promise<void> => {
      incomplete.value = !index || inFolder().some((path) => !fetched.has(path));
      return refresh();
    };
    const fetching = fetchFolder();
    const late = await Promise.race([fetching, new Promise((resolve) => setTimeout(resolve, patienceMs, true))]);
    if (late) fetching.then(list);
    await list();
  }

  function follow(): void {
    library.onChange(refresh);
    onContentChange(() => load());
  }

  return { incomplete, refresh, load, follow };
}

/**
 * A file's former names, then that of the app's own file that it is a copy of. "coast 2.tdl" is known for a copy by its
 * name alone, so it is one before it is saved, and after it is downloaded and opened elsewhere.
 */
export function formerNamesOf(
  { name, formerNames = [] }: { readonly name: string; readonly formerNames?: readonly string[] },
  shipped: readonly { readonly name: string }[],
): string[] {
  const originals = [name, ...formerNames].flatMap((each) => {
    // A browser numbers a second download as "coast 2 (1).tdl".
    const downloaded = each.replace(/ ?\(\d+\)(?=\.\w{3}$)/, "");
    return [downloaded, asCopy(downloaded)?.of];
  });
  const copied = shipped.map((file) => file.name).filter((each) => each !== name && originals.includes(each));
  return [...new Set([...formerNames, ...copied])];
}
