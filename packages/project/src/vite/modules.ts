// The source of the modules that a project would otherwise write for itself.
import { findArt } from "./find-art.js";
import { findLevels } from "./find-levels.js";
import { findSounds } from "./find-sounds.js";
import type { Layout } from "./layout.js";

export const KIT = "@gridcade/game-kit/excalibur";

const quoted = JSON.stringify;
const parsed = (data: unknown): string => `JSON.parse(${quoted(quoted(data))})`;
const record = (entries: readonly (readonly [key: string, code: string])[]): string =>
  `{ ${entries.map(([key, code]) => `[${quoted(key)}]: ${code}`).join(", ")} }`;

/** Each call gives the name that a file is imported under. */
class Imports {
  readonly lines: string[] = [];

  module(path: string): string {
    return this.add("* as ", path);
  }

  url(path: string): string {
    return this.add("", `${path}?url`);
  }

  private add(form: string, specifier: string): string {
    const name = `file${this.lines.length}`;
    this.lines.push(`import ${form}${name} from ${quoted(specifier)};`);
    return name;
  }
}

/** Stands in for the kit's entry, with a `startGame` that knows the project's files. */
export function kitModule(layout: Layout, hasRooms: boolean): string {
  const imports = new Imports();
  const styles = layout.options.style === false ? [] : ["@gridcade/game-kit/style.css", layout.find("style") ?? []];
  const levels = findLevels(layout).map(
    ({ shown, path, data }) =>
      [shown, data === undefined ? imports.module(path) : `{ default: ${parsed(data)} }`] as const,
  );
  const sounds = findSounds(layout).map(({ name, path }) => [name, imports.url(path)] as const);
  const atlases = findArt(layout).map(({ data, pictures }) => {
    const urls = pictures.map(([name, path]) => [name, imports.url(path)] as const);
    return `{ ...${parsed(data)}, ${urls.length === 1 ? `image: ${urls[0]?.[1]}` : `images: ${record(urls)}`} }`;
  });
  const files = record([
    ["levels", levels.length > 0 ? record(levels) : "undefined"],
    ["sounds", record(sounds)],
    ["atlases", `[${atlases}]`],
    ["netplay", hasRooms ? imports.module("@gridcade/netplay") : "undefined"],
  ]);
  return [
    ...styles.flat().map((style) => `import ${quoted(style)};`),
    `import { startGame as start } from "${KIT}";`,
    'import { withFiles } from "@gridcade/project";',
    ...imports.lines,
    `export * from "${KIT}";`,
    `export const startGame = (options) => start(withFiles(options, ${files}));`,
  ].join("\n");
}

/** The whole program of a host, which serves the built page from this folder. */
export function hostModule(layout: Layout, page: string): string {
  const rules = layout.find("game");
  if (!rules) throw new Error("a host needs the rules: export game from src/game.ts, or give gridcade({ game })");
  const imports = new Imports();
  const levels = findLevels(layout).map(({ path, data }) =>
    data === undefined ? `...${imports.module(path)}.maps` : parsed(data),
  );
  return [
    'import { runHost } from "@gridcade/netplay/host";',
    `import * as rules from ${quoted(rules)};`,
    ...imports.lines,
    `const { game, bot, setup, setups = setup === undefined ? ${levels.length > 0 ? `[${levels}]` : "undefined"} : undefined } = { ...rules };`,
    `await runHost({ game, bot, ...(setups ? { setups } : { setup }), page: ${quoted(page)} });`,
  ].join("\n");
}
