import { readFileSync } from "node:fs";
import type { Diagnostic } from "@gridcade/diagnostics";
import type { Search } from "@gridcade/playtest";
import { type Bot, defineGame, type Seed } from "@gridcade/render-loop";
import { createJiti, type Jiti, type JitiOptions } from "jiti";
import { type AnyGame, beat, watched, watchGame } from "./beat.js";

/** What the module that `--game` names exports. */
export interface GameModule {
  readonly game: AnyGame;
  /** The game from a second load of the module, for `check` to compare with the first. */
  readonly secondCopy?: AnyGame;
  readLevel?(bytes: Uint8Array, path: string): { setup?: unknown; diagnostics?: Diagnostic[] };
  readonly search?: Search<unknown, unknown>;
  readonly bots?: (seed: Seed) => readonly Bot<unknown, unknown>[];
}

type Exports = Record<string, unknown>;

/** `interopDefault` would put a proxy between any two of a game's files, and make each call a hundred times slower. */
const OPTIONS: JitiOptions = { fsCache: false, interopDefault: false, jsx: true };

function loaderFor(file: string, moduleCache = true): Jiti {
  const compiler = createJiti(file, OPTIONS);
  // A game of many files may take long to compile, and is not stuck meanwhile.
  const transform: JitiOptions["transform"] = (options) => {
    beat();
    return { code: compiler.transform(options) };
  };
  try {
    return createJiti(file, { ...OPTIONS, moduleCache, transform, tsconfigPaths: true });
  } catch {
    // A tsconfig.json may extend one that is not installed, and few games need its paths.
    return createJiti(file, { ...OPTIONS, moduleCache, transform });
  }
}

function functionIn<Call extends (...given: never[]) => unknown>(
  exports: Exports,
  name: "readLevel" | "search" | "bots",
): Call | undefined {
  if (exports[name] === undefined) return undefined;
  if (typeof exports[name] !== "function") throw new TypeError(`the export ${name} must be a function`);
  return watched(name, exports[name] as Call);
}

function botsIn(exports: Exports): GameModule["bots"] {
  const botsFor = functionIn<NonNullable<GameModule["bots"]>>(exports, "bots");
  return (
    botsFor &&
    ((seed) => botsFor(seed).map((bot) => ({ seat: bot.seat, sample: watched("bots", bot.sample.bind(bot)) })))
  );
}

function moduleOf(loaded: unknown): GameModule {
  const named = Object(loaded) as Exports;
  // Node gives the exports of CommonJS as a default export, and so nests the default of a compiled ES module.
  const inner = Object(named.default) as Exports;
  const exports = { ...inner, ...named };
  const game = exports.game ?? [named, inner, Object(inner.default)].find((one) => "step" in one || "init" in one);
  if (game === undefined) {
    const names = Object.keys(exports).filter((name) => !["default", "__esModule", "module.exports"].includes(name));
    const found = names.length > 0 ? `it exports ${names.slice(0, 10).join(", ")}` : "write export const game = { … }";
    throw new TypeError(`the module has no export named game; ${found}`);
  }
  if (typeof game !== "object") throw new TypeError(`the export game must be an object, and is a ${typeof game}`);
  // On a copy, as the tools take it: the methods of a class are not in one.
  defineGame({ ...(game as AnyGame) });
  return {
    game: defineGame(watchGame(game as AnyGame)),
    readLevel: functionIn(exports, "readLevel"),
    search: functionIn(exports, "search"),
    bots: botsIn(exports),
  };
}

export async function loadModule(file: string): Promise<GameModule> {
  return moduleOf(await loaderFor(file).import(file));
}

/** Runs the module, and the TypeScript that it imports, once more. A module need not bear that. */
export async function withSecondCopy(file: string, module: GameModule): Promise<GameModule> {
  try {
    const how = { filename: file, async: true, forceTranspile: true };
    const loaded = await loaderFor(file, false).evalModule(readFileSync(file, "utf8"), how);
    return { ...module, secondCopy: moduleOf(loaded).game };
  } catch {
    return module;
  }
}
