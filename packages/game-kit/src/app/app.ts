import { computed, type Signal, signal } from "@preact/signals";
import { createLanguages, type Languages } from "../settings/languages.js";
import { createSettings, type Settings } from "../settings/settings.js";
import { type Database, openDatabase } from "../storage/database.js";
import { createLibrary, type Library } from "../storage/library.js";
import { en, type KitWords } from "../words/en.js";
import { fr } from "../words/fr.js";
import { createMessageQueue, type MessageQueue } from "./messages.js";
import type { FileProblems } from "./problems.js";
import { createRouter, type Router } from "./router.js";

export interface AppOptions<Tag extends string> {
  /** Tells its keys from those of other apps in the same database. */
  readonly name: string;
  /** Apps of one site that give the same share their settings and files. By default, `name`. */
  readonly database?: string;
  /** Language tags; English alone by default. */
  readonly languages?: readonly [Tag, ...Tag[]];
  /** The kit's own words, where they are to differ. It has English and French; what is missing is in English. */
  readonly words?: Readonly<Partial<Record<Tag, Partial<KitWords>>>>;
}

/** What one page's screens share. */
export interface App<Tag extends string = string> extends MessageQueue, Router {
  readonly name: string;
  readonly database: Database;
  readonly library: Library;
  readonly settings: Settings;
  readonly languages: Languages<Tag>;
  /** The kit's own words, in the player's language. */
  words(): KitWords;
  /** The files whose diagnostics are on show. */
  readonly problems: Signal<readonly FileProblems[]>;
  /** A word about a file that opened with warnings, and a button that shows them. */
  mentionWarnings(file: FileProblems): void;
  /** A replay is being watched, and the screen waits under it. */
  readonly replaying: Signal<boolean>;
  /** With one, the error page stands in for the screen. */
  readonly failure: Signal<Error | undefined>;
  /** This page is a game in an editor's frame. It stores nothing but settings. */
  readonly isTestPlay: boolean;
}

export const TEST_PLAY_QUERY = "?test-play";

const BUILT_IN: Readonly<Record<string, KitWords>> = { en, fr };

/** @example export const app = createApp({ name: "bumble", languages: ["en", "fr"] }); */
export function createApp<const Tag extends string = "en">(options: AppOptions<Tag>): App<Tag> {
  const { name, languages: tags = ["en" as Tag] as const } = options;
  if (typeof name !== "string" || name === "") throw new TypeError("createApp needs a name");
  const isTestPlay = globalThis.location?.search === TEST_PLAY_QUERY && parent !== window;
  const database = openDatabase({ name: options.database ?? name, sandbox: isTestPlay });
  const settings = createSettings(database);
  const languages = createLanguages(tags, () => settings.current.value.language);
  const words = computed((): KitWords => {
    const tag = languages.current.value;
    return { ...en, ...BUILT_IN[tag.split("-")[0] as string], ...options.words?.[tag] };
  });
  const messages = createMessageQueue();
  const problems = signal<readonly FileProblems[]>([]);
  return {
    ...messages,
    ...createRouter(),
    name,
    database,
    library: createLibrary(database),
    settings,
    languages,
    words: () => words.value,
    problems,
    mentionWarnings(file) {
      const { warnings, show } = words.peek();
      const { length } = file.diagnostics;
      if (length > 0) messages.notify(warnings(length), { label: show, run: () => (problems.value = [file]) });
    },
    replaying: signal(false),
    failure: signal<Error | undefined>(undefined),
    isTestPlay,
  };
}
