import { availableParallelism } from "node:os";
import { MOST_WORKERS, type Progress, RulesError, type SearchRequest, searchInParallel } from "@gridcade/playtest";
import { hashState, parseReplay } from "@gridcade/render-loop";
import type { LevelInput } from "../files/level-inputs.js";
import { problemOf, setupOf } from "../game/levels.js";
import type { OpenGame } from "../game/open-game.js";
import type { Tested } from "../game/thread/jobs.js";
import { jobFailure } from "../game/thrown.js";
import { plural } from "../plural.js";
import { fails } from "../reports/file-report.js";
import type { Play, Played, PlayOptions } from "./result.js";
import { clockOf, whyNotWon } from "./verdict.js";

/** A replay is stale when the level has changed, and also when the rules have. A level with errors has no setup. */
async function isStale(game: OpenGame, bytes: Uint8Array, level?: { setup?: unknown }): Promise<boolean> {
  const old = parseReplay(bytes).replay;
  if (old?.game !== game.name) return false;
  // As a file holds it.
  const hashOf = (setup: unknown): string => hashState(JSON.parse(JSON.stringify(setup ?? null)));
  if (!level || hashOf(old.setup) !== hashOf(level.setup)) return true;
  const verified = await game.ask("verify", bytes).catch(() => undefined);
  return verified?.result?.outcome !== "won";
}

function playOf(game: OpenGame, tested: Tested, { seed }: PlayOptions): Play {
  const { verdict, rating, reason, ticks, spent, budget } = tested;
  const seconds = Math.round(ticks / game.ticksPerSecond);
  const message =
    verdict === "won"
      ? `won in ${clockOf(seconds)} (${plural(ticks, "tick")}), after a search of ${plural(spent, "tick")}`
      : whyNotWon(tested, "tick");
  return { verdict, message, rating, facts: { reason, seed, ticks, seconds, spent, budget } };
}

async function search(game: OpenGame, setup: unknown, options: PlayOptions & { jobs?: number }): Promise<Tested> {
  const { seed, budget, record, jobs = availableParallelism() } = options;
  const onProgress = (progress: Progress): void => options.onProgress(progress, "tick");
  if (game.has.includes("search")) return game.ask("playtest", { setup, seed, budget, record }, onProgress);
  const workers = Array.from(
    { length: Math.min(jobs, MOST_WORKERS) },
    (_, index) => (request: SearchRequest) => game.askThread(index)("search", request),
  );
  const attempt = await searchInParallel(workers, { setup, seed, budget, onProgress }).catch((error: unknown) => {
    throw error instanceof RulesError ? jobFailure(error) : error;
  });
  return game.ask("playtest", { setup, seed, record, attempt });
}

export async function playGame(
  game: OpenGame,
  input: LevelInput,
  options: PlayOptions & { readonly jobs?: number },
): Promise<Played> {
  const { setup, ...read } = await setupOf(game, input);
  const level = { ...read, path: input.path, levelName: input.levelName };
  if (read.diagnostics.some(fails)) return { ...level, isStale: (replay) => isStale(game, replay) };
  const played: Played = { ...level, isStale: (replay) => isStale(game, replay, { setup }) };
  try {
    const tested = await search(game, setup, options);
    return { ...played, play: playOf(game, tested, options), win: tested.replay };
  } catch (error) {
    return { ...played, gameFailed: true, diagnostics: [...read.diagnostics, problemOf(error, input)] };
  }
}
