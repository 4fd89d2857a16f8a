import { contentHash, levelId, listFiles, renameFile, type ShelvedFile, shelvedFiles } from "@gridcade/app-shell";
import { signal } from "@preact/signals";
import { moveDrafts } from "./desk/drafts.js";
import type { Kind } from "./format.js";
import { type FileId, KIND_NAMES, KINDS } from "./kinds.js";

export interface Shelved extends ShelvedFile, FileId {
  readonly hash: string;
}

/** What each game has: the user's own files, and those that it ships. */
export const shelves = { ehm: signal<readonly Shelved[]>([]), tdl: signal<readonly Shelved[]>([]) };
/** The paths of the tracks that a level may name. */
export const tracks = signal<readonly string[]>([]);

/** Comparing is far cheaper than hashing, so only a file that has changed is hashed again. */
function hashOf({ shelf, name, bytes }: ShelvedFile, known: readonly Shelved[]): string {
  if (!bytes) return "";
  const old = known.find((file) => file.shelf === shelf && file.name === name);
  return old?.bytes && indexedDB.cmp(old.bytes, bytes) === 0 ? old.hash : contentHash(bytes);
}

const readers = KIND_NAMES.map((kind) => {
  const { folder, game } = KINDS[kind];
  return shelvedFiles(
    kind,
    folder,
    async (files, served) => {
      shelves[kind].value = files.map((file) => ({ ...file, kind, hash: hashOf(file, shelves[kind].peek()) }));
      if (kind !== "tdl") return;
      const own = (await listFiles("wav")).map(({ name }) => `music/${name}`);
      tracks.value = [...new Set([...served.filter((path) => path.startsWith("music/")), ...own])];
    },
    game,
  );
});

export async function refreshLibrary(): Promise<void> {
  await Promise.all([...readers.map((read) => read()), ...KIND_NAMES.map((kind) => KINDS[kind].choices.load())]);
}

export const isOwn = ({ shelf }: Pick<Shelved, "shelf">): boolean => shelf === "library";

export function ownNames(kind: Kind): string[] {
  return shelves[kind].value.filter(isOwn).map(({ name }) => name);
}

/** The game's choices, and any draft, follow the file. False if another tab has taken the name, or the file. */
export async function rename(file: FileId, to: string): Promise<boolean> {
  const renamed = await renameFile(file.kind, file.name, to);
  if (renamed) await Promise.all([follow(file, to), moveDrafts(file, to)]);
  await refreshLibrary();
  return renamed;
}

/** With no new name, the game forgets what was chosen for the file, so that a later one of its name starts clean. */
export async function follow({ kind, name }: FileId, to?: string): Promise<void> {
  const { choices } = KINDS[kind];
  await choices.load();
  const { hidden, default: chosen } = choices.current.value;
  const moved = (id: string): string[] =>
    id !== levelId({ shelf: "library", name }) ? [id] : to ? [levelId({ shelf: "library", name: to })] : [];
  await choices.change({ hidden: hidden.flatMap(moved), default: chosen && moved(chosen)[0] });
}
