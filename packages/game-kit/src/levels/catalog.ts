import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { App } from "../app/app.js";
import { type FileProblems, openEach, unreadable } from "../app/problems.js";
import { contentHash } from "../storage/library.js";
import { readPicked } from "../ui/files.js";
import { addToLibrary } from "./add-to-library.js";
import { defineLevelChoices, type LevelChoices, levelId } from "./choices.js";
import type { ContentIndex } from "./served-content.js";
import { type ShelvedFile, type Shelves, type ShelvesOptions, shelvedFiles } from "./shelves.js";
import { claimSlots, type Slot } from "./slots.js";
import { distinctTitles, titleOfFile } from "./titles.js";

/** A file that could be read. */
export interface LevelFile extends Pick<ShelvedFile, "shelf" | "name" | "formerNames"> {
  readonly bytes: Uint8Array;
  readonly hash: string;
}

/** What a game makes of a file. With an error, it has no `level` and no `fingerprint`. */
export interface Reading<Level> extends Omit<FileProblems, "name"> {
  /** The level itself, or as much of it as a list needs. */
  readonly level?: Level;
  /** Stands for all of it that affects play: not its title, its music or its comments. */
  readonly fingerprint?: string;
  /** The fingerprints that it had while the files that it names had other names. Its progress is kept through those. */
  readonly aliases?: readonly string[];
}

export interface CatalogEntry<Level> extends Reading<Level>, Omit<LevelFile, "bytes">, Slot {
  /** `<shelf>/<name>`. */
  readonly id: string;
  readonly bytes?: Uint8Array;
}

export interface CatalogOptions<Level> extends Omit<ShelvesOptions, "site"> {
  /** A picked file is read one byte past this, for `read` to refuse it. */
  readonly maxBytes: number;
  /** Called for every file on each refresh, so keep what is slow by its `hash`. */
  read(file: LevelFile, others: readonly LevelFile[]): Reading<Level>;
  /** Before each refresh, with the paths of all that the app serves. */
  prepare?(served: ContentIndex): Promise<void>;
  /** By default, from the file's name. Titles that would be alike are told apart. */
  titleOf?(entry: CatalogEntry<Level>, all: readonly CatalogEntry<Level>[]): string;
}

export interface OpenFilesOptions<Level> {
  /** For a lone level. */
  play(entry: CatalogEntry<Level>): void;
  /** For a lone `.json` file. */
  readonly replays?: { open(file: File): Promise<void> };
  /** For a file that goes with a level, such as its music: gives nothing for any other, and `"skipped"` if the player gave up. */
  other?(file: File): Promise<FileProblems | "skipped" | undefined> | undefined;
}

/** A game's levels: those of its folder, then the player's own. */
export interface Catalog<Level> extends Omit<Shelves, "follow"> {
  readonly kind: string;
  readonly all: ReadonlySignal<readonly CatalogEntry<Level>[]>;
  /** Less those that are switched off. */
  readonly listed: ReadonlySignal<readonly CatalogEntry<Level>[]>;
  /** The one that was chosen as the default, if it is listed and can be played. */
  readonly chosen: ReadonlySignal<CatalogEntry<Level> | undefined>;
  readonly choices: LevelChoices;
  titleOf(entry: CatalogEntry<Level>): string;
  /** Adds picked or dropped files to the library, shows what is wrong with any, and plays a lone level. */
  openFiles(files: File[], options: OpenFilesOptions<Level>): Promise<void>;
}

/** Call its `load` once. From then on it keeps up with other tabs and with its folder. */
export function createCatalog<Level>(app: App, options: CatalogOptions<Level>): Catalog<Level> {
  const { kind, read, titleOf = ({ name }) => titleOfFile(name) } = options;
  const all = signal<readonly CatalogEntry<Level>[]>([]);
  const choices = defineLevelChoices(app.database, app.name);
  const listed = computed(() => all.value.filter(({ id }) => !choices.current.value.hidden.includes(id)));
  const titles = computed(() => distinctTitles(all.value, (entry) => titleOf(entry, all.value)));
  let readable: LevelFile[] = [];
  let following = false;

  const shelves = shelvedFiles(app.library, options, async (shelved, served) => {
    await options.prepare?.(served ?? []);
    const files = shelved.map((file) => ({ ...file, hash: file.hash ?? (file.bytes ? contentHash(file.bytes) : "") }));
    readable = files.filter((file): file is typeof file & LevelFile => file.bytes !== undefined);
    const entries = files.map(({ error, ...file }) => ({
      ...file,
      ...((file.bytes ? read(file as LevelFile, readable) : unreadable(file.name, error)) as Reading<Level>),
      id: levelId(file),
      formerIds: file.formerNames.map((name) => levelId({ shelf: file.shelf, name })),
    }));
    // The app's own first, then the player's from the oldest; and an original before its copies.
    const rank = ({ shelf, formerNames }: (typeof entries)[number]): number =>
      shelf !== "library" ? 0 : 1 + formerNames.length;
    const own = entries.filter(({ shelf }) => shelf === "library").reverse();
    const inOrder = [...entries.filter(({ shelf }) => shelf !== "library"), ...own].sort((a, b) => rank(a) - rank(b));
    const slots = await claimSlots(app.database, app.name, inOrder, {
      isKnownGone: (id) => id.startsWith("library/") || (served !== undefined && !served.includes(id)),
      async fingerprintOf(level, hash) {
        const bytes = await app.library.read(hash);
        return bytes && read({ ...(level as (typeof entries)[number]), bytes, hash }, readable).fingerprint;
      },
    });
    all.value = entries.map((entry) => ({ slot: "", resultId: "", ...entry, ...slots.get(entry) }));
  });

  return {
    kind,
    all,
    listed,
    chosen: computed(() => listed.value.find(({ id, level }) => level && id === choices.current.value.default)),
    choices,
    incomplete: shelves.incomplete,
    refresh: shelves.refresh,
    async load(patienceMs) {
      await Promise.all([shelves.load(patienceMs), choices.load()]);
      if (!following) shelves.follow();
      following = true;
    },
    titleOf: (entry) => titles.value.get(entry) ?? titleOf(entry, all.value),
    async openFiles(files, { play, replays, other }) {
      const [lone] = files.length === 1 ? files : [];
      if (lone && replays && /\.json$/i.test(lone.name) && kind !== "json") return replays.open(lone);
      const added: string[] = [];
      let skipped = 0;
      async function addLevel(file: File): Promise<FileProblems | "skipped" | undefined> {
        const { name } = file;
        const bytes = await readPicked(file, options.maxBytes);
        const reading = read({ shelf: "library", name, formerNames: [], bytes, hash: contentHash(bytes) }, readable);
        if (!reading.level) return { ...reading, name };
        const given = await addToLibrary(app, kind, { name, bytes });
        if (!given) return "skipped";
        added.push(given);
        return undefined;
      }
      const faults = await openEach(files, async (file) => {
        const result = await (other?.(file) ?? addLevel(file));
        if (result !== "skipped") return result;
        skipped++;
        return undefined;
      });
      await shelves.refresh();
      app.problems.value = faults;
      const isLone = faults.length === 0 && added.length === 1;
      const entry = isLone && all.peek().find(({ shelf, name }) => shelf === "library" && name === added[0]);
      const count = files.length - faults.length - skipped;
      if (entry) {
        play(entry);
        app.mentionWarnings(entry);
      } else if (count > 0) app.notify(app.words().filesAdded(count));
    },
  };
}
