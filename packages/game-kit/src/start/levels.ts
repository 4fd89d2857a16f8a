import { type Atlas, hashState } from "@gridcade/render-loop";

/** A list of setups, or modules by their path. A module's setup is its `default`, or each of its `maps`. */
export type Levels<Setup> = readonly Setup[] | Readonly<Record<string, unknown>>;

interface LevelModule<Setup> {
  readonly default: Setup;
  readonly maps?: readonly Setup[];
  readonly atlases?: readonly Atlas[];
}

export interface Level<Setup> {
  /** In the URL, and the key of its save and its record. It stays when other levels come and go. */
  readonly id: string;
  /** None for a level that is known by its number. */
  readonly title?: string;
  readonly setup: Setup;
  readonly atlases: readonly Atlas[];
  /** Changes with the setup. */
  readonly fingerprint: string;
}

/** `./levels/2-old-mine.tmx` gives `2-old-mine`. */
export function stemOf(path: string): string {
  return path.replace(/^.*\//, "").replace(/(?<=.)\.[^.]*$/, "");
}

export const capitalized = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

/** `2-old-mine` gives `Old mine`; a bare number gives nothing. */
function readable(name: string): string | undefined {
  const words = name.replace(/^\d+(?:[\s._-]+|$)/, "").replace(/[_-]+/g, " ");
  return words === "" ? undefined : capitalized(words);
}

function levelOf<Setup>(id: string, setup: Setup, name: string, atlases: readonly Atlas[] = []): Level<Setup> {
  const { title, properties } = Object(setup);
  const own = [title, properties?.title].find((text) => typeof text === "string" && text !== "");
  let hash: string | undefined;
  return {
    id,
    title: own ?? readable(name),
    setup,
    atlases,
    get fingerprint() {
      hash ??= hashState(setup);
      return hash;
    },
  };
}

function levelsIn<Setup>(path: string, id: string, module: unknown): Level<Setup>[] {
  if (typeof module === "function") throw new TypeError(`levels: give import.meta.glob the option { eager: true }`);
  if (!("default" in Object(module)))
    throw new TypeError(`levels: ${path} is not a module with a default export; give setups as a list`);
  const { default: setup, maps, atlases } = module as LevelModule<Setup>;
  if (!Array.isArray(maps) || maps[0] !== setup) return [levelOf(id, setup, stemOf(path), atlases)];
  // The first keeps the file's id, so that its save outlives the arrival of a second.
  return maps.map((map, index) => {
    const name = maps.length > 1 ? String(map.name) : stemOf(path);
    return levelOf(index === 0 ? id : `${id}-${name}`, map, name, atlases);
  });
}

/**
 * Modules are in the order of their paths, with 2 before 10.
 *
 * @throws TypeError if there is no level.
 */
export function listLevels<Setup>(levels: Levels<Setup>): Level<Setup>[] {
  const paths = Object.keys(levels).sort(new Intl.Collator("en", { numeric: true }).compare);
  if (paths.length === 0) throw new TypeError("levels holds no level: does its glob match any file?");
  if (Array.isArray(levels)) return levels.map((setup, index) => levelOf(`${index + 1}`, setup, ""));
  const stems = paths.map(stemOf);
  return paths.flatMap((path, index) => {
    const stem = stems[index] as string;
    const id = stems.indexOf(stem) === index ? stem : path.replace(/^[./]+/, "").replaceAll("/", "-");
    return levelsIn<Setup>(path, id, (levels as Record<string, unknown>)[path]);
  });
}

export function levelWith<Setup>(levels: readonly Level<Setup>[], setup: Setup): Level<Setup> | undefined {
  const hash = levels.length > 0 && hashState(setup);
  return levels.find(({ fingerprint }) => fingerprint === hash);
}
