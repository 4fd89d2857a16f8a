import { relative, resolve } from "node:path";
import { UsageError } from "../exit.js";
import { kindOfPath } from "../files/read-file.js";
import { framesOf } from "../reports/text.js";
import { sourceAt } from "./code-place.js";
import { GameFailure } from "./failure.js";
import type { GameFacts } from "./messages.js";
import { showPrinted } from "./printed.js";
import { type Ask, type GameThread, startThread } from "./start-thread.js";

const MODULE = /\.(?:[cm]?[jt]s|[jt]sx)$/i;

/** The game that `--game` names. Its code runs only in threads, which start when they are first asked, and anew after a failure. */
export interface OpenGame extends GameFacts {
  /** The module, as the user named it. */
  readonly path: string;
  /** Of the first thread. */
  readonly ask: Ask;
  askThread(index: number): Ask;
}

function refusal(path: string, { problem, place }: GameFailure): UsageError {
  const { file = path, ...range } = place ?? {};
  const source = place && sourceAt(file);
  const report = { path: relative(".", file), source, diagnostics: [{ ...problem, ...range }] };
  return new UsageError(`the game ${path} cannot be loaded`, framesOf(report, process.stderr));
}

function requireModule(path: string): void {
  const kind = kindOfPath(path);
  if (kind === undefined) throw new UsageError(`--game ${path}: there is no such file`);
  if (kind === "folder" || !MODULE.test(path))
    throw new UsageError(`--game ${path}: name the JavaScript or TypeScript file that exports the game`);
}

/**
 * Loads a game's module for the time of some work.
 *
 * @throws UsageError that shows why the module cannot be loaded.
 */
export async function withGame<Result>(
  path: string,
  { traps = false }: { readonly traps?: boolean },
  work: (game: OpenGame) => Promise<Result>,
): Promise<Result> {
  requireModule(path);
  const threads = new Map<number, GameThread>();
  const onPrinted = showPrinted();

  function thread(index: number): GameThread {
    // The other threads would print much the same again.
    const started = threads.get(index) ?? startThread({ file: resolve(path), traps }, index ? undefined : onPrinted);
    threads.set(index, started);
    return started;
  }

  async function stop(cause?: unknown): Promise<void> {
    const running = [...threads.values()];
    threads.clear();
    await Promise.all(running.map((one) => one.stop(cause)));
  }

  const askThread: OpenGame["askThread"] = (index) => async (job, input, onProgress) => {
    const asked = thread(index);
    try {
      return await asked.ask(job, input, onProgress);
    } catch (error) {
      // The others may be stuck on the same fault, or hold half a search.
      if (threads.get(index) === asked) await stop(error);
      throw error;
    }
  };
  try {
    const facts = await thread(0).loaded.catch((error: unknown) => {
      throw error instanceof GameFailure ? refusal(path, error) : error;
    });
    return await work({ ...facts, path, ask: askThread(0), askThread });
  } finally {
    await stop();
  }
}

/** @throws UsageError that names each of these members that the game lacks. */
export function requireMembers(game: OpenGame, members: readonly ("moves" | "outcome")[]): void {
  const meanings = {
    moves: "moves(state), the list of what a player could do now",
    outcome: 'outcome(state), which gives "won", "lost" or nothing yet',
  };
  const missing = members.filter((member) => !game.has.includes(member));
  if (missing.length === 0) return;
  const needs = missing.map((member) => meanings[member]).join("; and ");
  throw new UsageError(`the game in ${game.path} has no ${missing.join(" and no ")}: playtest needs ${needs}`);
}
