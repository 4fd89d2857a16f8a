import { contentHash, levelId, type ShelvedFile, type Shelves, shelvedFiles } from "@gridcade/game-kit";
import { BUILT_IN_MUSIC } from "@gridcade/game-tower-defense/check";
import { signal } from "@preact/signals";
import { app } from "./app.js";
import { moveDrafts } from "./document/drafts.js";
import type { Kind } from "./format.js";
import { type FileId, KIND_NAMES, KINDS } from "./kinds.js";

export interface LibraryEntry extends ShelvedFile, FileId {
  readonly hash: string;
}

/** What each game has: the user's own files, and those that it ships. */
export const shelves = { ehm: signal<readonly LibraryEntry[]>([]), tdl: signal<readonly LibraryEntry[]>([]) };
/** The paths of the tracks that a level may name; none until the game's are known. */
export const tracks = signal<readonly string[] | undefined>(undefined);

/** The first screen waits no longer than this for the games' own files, which a dev server may have to make first. */
const PATIENCE_MS = import.meta.env.DEV ? 60_000 : 2000;

/** Comparing is far cheaper than hashing, so only a file that has changed is hashed again. */
function hashOf({ shelf, name, bytes }: ShelvedFile, known: readonly LibraryEntry[]): string {
  if (!bytes) return "";
  const old = known.find((file) => file.shelf === shelf && file.name === name);
  return old?.bytes && indexedDB.cmp(old.bytes, bytes) === 0 ? old.hash : contentHash(bytes);
}

function sourceOf(kind: Kind): Shelves {
  const { folder, game } = KINDS[kind];
  return shelvedFiles(app.library, { kind, folder, site: game }, async (files, served) => {
    shelves[kind].value = files.map((file) => ({ ...file, kind, hash: hashOf(file, shelves[kind].peek()) }));
    if (kind !== "tdl" || !served) return;
    const own = (await app.library.list("wav")).map(({ name }) => `music/${name}`);
    const paths = [
      ...new Set([...BUILT_IN_MUSIC.keys(), ...served.filter((path) => path.startsWith("music/")), ...own]),
    ];
    if (String(paths) !== tracks.peek()?.toString()) tracks.value = paths;
  });
}

export const sources: Record<Kind, Shelves> = { ehm: sourceOf("ehm"), tdl: sourceOf("tdl") };

/** With the games' own files, if they come soon enough. */
export async function loadLibrary(): Promise<void> {
  await Promise.all(KIND_NAMES.flatMap((kind) => [sources[kind].load(PATIENCE_MS), KINDS[kind].choices.load()]));
}

/** From the browser's database alone. */
export async function refreshLibrary(): Promise<void> {
  await Promise.all(KIND_NAMES.map((kind) => sources[kind].refresh()));
}

export const isOwn = ({ shelf }: Pick<LibraryEntry, "shelf">): boolean => shelf === "library";

export function ownNames(kind: Kind): string[] {
  return shelves[kind].value.filter(isOwn).map(({ name }) => name);
}

/** The game's choices, and any draft, follow the file. False if another tab has taken the name, or the file. */
export async function rename(file: FileId, to: string): Promise<boolean> {
  const renamed = await app.library.rename(file.kind, file.name, to);
  if (renamed) await Promise.all([moveChoices(file, to), moveDrafts(file, to)]);
  await refreshLibrary();
  return renamed;
}

/** With no new name, the game forgets what was chosen for the file, so that a later one of its name starts clean. */
export async function moveChoices({ kind, name }: FileId, to?: string): Promise<void> {
  const moved = (id: string): string[] =>
    id !== levelId({ shelf: "library", name }) ? [id] : to ? [levelId({ shelf: "library", name: to })] : [];
  await KINDS[kind].choices.change(({ hidden, default: chosen }) => ({
    hidden: hidden.flatMap(moved),
    default: chosen && moved(chosen)[0],
  }));
}

/** Whether the game lists a file, and whether it starts with it. */
export interface Choice {
  readonly listed: boolean;
  readonly isDefault: boolean;
}

type OnShelf = FileId & Pick<LibraryEntry, "shelf">;

export function choiceOf(file: OnShelf): Choice {
  const { hidden, default: chosen } = KINDS[file.kind].choices.current.value;
  return { listed: !hidden.includes(levelId(file)), isDefault: chosen === levelId(file) };
}

export async function choose(file: OnShelf, { listed, isDefault }: Choice): Promise<void> {
  const id = levelId(file);
  await KINDS[file.kind].choices.change(({ hidden, default: chosen }) => ({
    hidden: [...hidden.filter((other) => other !== id), ...(listed ? [] : [id])],
    default: isDefault ? id : chosen === id ? undefined : chosen,
  }));
}
