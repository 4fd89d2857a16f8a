import {
  contentHash,
  defineLevelChoices,
  distinctTitles,
  type FileProblems,
  fetchContent,
  levelId,
  listFiles,
  readContent,
  shelvedFiles,
  unreadable,
} from "@gridcade/app-shell";
import { checkLevel, findMusic } from "@gridcade/game-tower-defense/check";
import type { Level } from "@gridcade/tdl-parser";
import { computed, signal } from "@preact/signals";
import { levelTitle } from "./level-title.js";

export interface LevelEntry extends FileProblems {
  /** `levels` is the game's folder; `library` holds the files that the player opened. */
  readonly shelf: string;
  readonly hash: string;
  /** Absent when the file has errors. */
  readonly level?: Level;
}

export const catalog = signal<readonly LevelEntry[]>([]);
/** The editor makes these. */
export const choices = defineLevelChoices("tower-defense");
export const listed = computed(() =>
  catalog.value.filter((entry) => !choices.current.value.hidden.includes(levelId(entry))),
);

const titles = computed(() => distinctTitles(catalog.value, ({ name }) => levelTitle(name)));

/** What a level is listed as. */
export function titleOf(entry: LevelEntry): string {
  return titles.value.get(entry) ?? levelTitle(entry.name);
}

/** How to read each track at hand, by its path. The player's own come before the game's. */
let tracks = new Map<string, () => Promise<Uint8Array | undefined>>();
/** By content hash, so that one huge level does not slow every refresh. */
const checked = new Map<string, { result: ReturnType<typeof checkLevel>; hadMusic: boolean }>();

/** A picked file has no folder, so it answers for any path that ends in its name. */
function trackFor(path: string): string | undefined {
  const paths = [...tracks.keys()];
  return findMusic(`library/${path.split("/").at(-1)}`, paths) ?? findMusic(path, paths);
}

export async function readTrack(path: string): Promise<Uint8Array | undefined> {
  return tracks
    .get(trackFor(path) ?? "")?.()
    .catch(() => undefined);
}

export function describeLevel(shelf: LevelEntry["shelf"], name: string, bytes: Uint8Array): LevelEntry {
  const hash = contentHash(bytes);
  const hasMusic = (path: string | undefined): boolean => path !== undefined && trackFor(path) !== undefined;
  let known = checked.get(hash);
  if (!known || known.hadMusic !== hasMusic(known.result.level?.musicPath)) {
    const result = checkLevel(bytes, { hasMusic });
    known = { result, hadMusic: hasMusic(result.level?.musicPath) };
    checked.set(hash, known);
  }
  return { shelf, name, hash, ...known.result };
}

export const shelves = shelvedFiles("tdl", "levels", async (files, served = []) => {
  const ownMusic = await listFiles("wav");
  tracks = new Map([
    ...served.filter((path) => path.startsWith("music/")).map((path) => [path, () => fetchContent(path)] as const),
    ...ownMusic.map(({ name, hash }) => [`library/${name}`, () => readContent(hash)] as const),
  ]);
  catalog.value = files.map(({ shelf, name, bytes, error }) =>
    bytes ? describeLevel(shelf, name, bytes) : { shelf, hash: "", ...unreadable(name, error) },
  );
});

export const refreshCatalog = shelves.refresh;
