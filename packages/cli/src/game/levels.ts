import { basename } from "node:path";
import { DEFAULT_SETTINGS } from "../config/index.js";
import type { LevelKind } from "../files/find-levels.js";
import { type InputOptions, type LevelInput, levelInputs, MAX_INPUT_BYTES } from "../files/level-inputs.js";
import { type LevelChoice, withProjectLevels } from "../files/project-levels.js";
import { kindOfPath, readFile } from "../files/read-file.js";
import { isSideFile, isTileMapName } from "../files/tile-map-files.js";
import { whyNoLevel } from "../files/wrong-path.js";
import { isSameFile } from "../outputs/guard.js";
import { GameFailure, type GameProblem } from "./failure.js";
import type { OpenGame } from "./open-game.js";
import type { ReadSetup } from "./thread/read-setup.js";

const PROJECT_FILE =
  /^(?:(?:package|package-lock|npm-shrinkwrap|[jt]sconfig(?:\..+)?|.+\.config|biome|deno|turbo)\.jsonc?|pnpm-\w+\.yaml|yarn\.lock|bun\.lockb?)$/i;
const NEVER_A_LEVEL =
  /\.(?:[cm]?[jt]sx?|md|html|css|bak|tmp)$|~$|^(?:readme|licen[cs]e)(?:\.txt)?$|^(?:thumbs\.db|desktop\.ini)$/i;

/** Under any name, as `--replay win.json` writes one. */
function isReplay(path: string): boolean {
  if (/\.replay\.json$/i.test(path)) return true;
  // To read the start of a pipe would use it up.
  const start = /\.json$/i.test(path) && readFile(path, 200, false);
  return start instanceof Uint8Array && /"format"\s*:\s*"gridcade-replay"/.test(Buffer.from(start).toString());
}

/** The levels of a game: `.json` files and tile maps, or any that its `readLevel` may know. */
function levelsOf(game: OpenGame): LevelKind {
  const ownFormat = game.has.includes("readLevel");
  function otherThing(path: string): string | undefined {
    if (isSameFile(path, game.path)) return "the game's module";
    if (!ownFormat && isSideFile(path)) return "a part of a tile map";
    return PROJECT_FILE.test(basename(path)) ? "a file of the project" : isReplay(path) ? "a replay" : undefined;
  }
  return {
    includes: (path) =>
      (ownFormat ? !NEVER_A_LEVEL.test(basename(path)) : /\.json$/i.test(path) || isTileMapName(path)) &&
      !otherThing(path),
    madeFromTiled: ownFormat ? undefined : /\.json$/i,
    refusalOf(path) {
      const what = otherThing(path);
      const hint = "name a folder to get only the levels in it";
      return what
        ? { severity: "error", code: "not-a-level", message: `this is ${what}, not a level`, hint }
        : undefined;
    },
    whyNone(path) {
      const level = ownFormat
        ? "level"
        : ".json level or tile map, and the module exports no readLevel for another format";
      if (kindOfPath(path) === "folder") return `the folder holds no ${level}`;
      return /[*?]/.test(path) ? `the pattern matches no ${level}` : whyNoLevel(path);
    },
  };
}

/** With no path, the module stands for one game with no setup. */
export async function gameLevels(
  game: OpenGame,
  paths: readonly string[],
  options: InputOptions & LevelChoice,
): Promise<LevelInput[]> {
  if (paths.length === 0 && options.level === undefined)
    return [
      { path: game.path, format: "tdl", origin: "none", settings: DEFAULT_SETTINGS, read: () => new Uint8Array() },
    ];
  return withProjectLevels(await levelInputs(paths, options, levelsOf(game)), options.level);
}

/** What a level's report says of a job that failed. Any other error is thrown on. */
export function problemOf(error: unknown, { origin }: Pick<LevelInput, "origin">): GameProblem {
  if (!(error instanceof GameFailure)) throw error;
  const { problem } = error;
  if (origin !== "none" || problem.member !== "init") return problem;
  return { ...problem, hint: [problem.hint, "no level is named, so it has no setup"].filter(Boolean).join("; ") };
}

async function tileMapSetup(game: OpenGame, input: LevelInput): Promise<ReadSetup> {
  const { map, diagnostics, source, sideSources } = (await import("../formats/tile-map.js")).readOneMap(input);
  const faults = map ? await game.ask("checkSetup", map) : [];
  return { setup: map, diagnostics: [...diagnostics, ...faults], source, sideSources };
}

export async function setupOf(game: OpenGame, input: LevelInput): Promise<ReadSetup> {
  const { path, origin, read } = input;
  const failed = (error: unknown): ReadSetup => ({ diagnostics: [problemOf(error, { origin })] });
  if (origin === "none") return game.ask("readLevel", undefined).catch(failed);
  if (input.format === "tilemap") return tileMapSetup(game, input).catch(failed);
  const bytes = read(MAX_INPUT_BYTES);
  if (!(bytes instanceof Uint8Array)) return { diagnostics: [bytes] };
  if (bytes.length > MAX_INPUT_BYTES) {
    const message = "the file is larger than the limit of 64 MiB";
    return { diagnostics: [{ severity: "error", code: "file-too-large", message }] };
  }
  // A copy: a small Buffer is a window on a pool, all of which would be sent.
  return game.ask("readLevel", { bytes: new Uint8Array(bytes), path }).catch(failed);
}
