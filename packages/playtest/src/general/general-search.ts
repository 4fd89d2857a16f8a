import type { Game } from "@gridcade/render-loop";
import type { Attempt, Search, SearchTask } from "../search.js";
import { MOST_WORKERS, searchInRounds } from "./rounds.js";
import { createSearchWorker, type SearchReply, type SearchRequest } from "./search-worker.js";

/** The search that knows no game, on this thread. */
export function generalSearch<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
): Search<Command, Setup, never> {
  const worker = createSearchWorker(game);
  return (task) => {
    const rounds = searchInRounds<Command>(1, task as SearchTask<Setup>);
    for (let step = rounds.next(); ; step = rounds.next([...step.value.values()].map(worker)))
      if (step.done) return step.value as Attempt<Command, never>;
  };
}

/**
 * The search that knows no game, on several threads. It finds what it would on one. Each of `workers` hands a request
 * to a `createSearchWorker` of its own, and resolves with the reply.
 */
export async function searchInParallel<Command, Setup>(
  workers: readonly ((request: SearchRequest) => Promise<SearchReply>)[],
  task: SearchTask<Setup>,
): Promise<Attempt<Command>> {
  if (workers.length === 0) throw new RangeError("a search needs at least one worker");
  const rounds = searchInRounds<Command>(Math.min(workers.length, MOST_WORKERS), task);
  let step = rounds.next();
  while (!step.done) {
    const replies = [...step.value].map(([worker, request]) => workers[worker]?.(request) as Promise<SearchReply>);
    step = rounds.next(await Promise.all(replies));
  }
  return step.value;
}
