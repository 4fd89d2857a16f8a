import type { BotNews, BotTask } from "./bot-search.js";
import type { AnyGame } from "./edition.js";

/** Starts a search, and gives the function that ends it. */
export type StartSearch = (game: AnyGame, task: BotTask, tell: (news: BotNews) => void) => () => void;

export interface PageModules {
  /** The address of each of the project's modules that the page has run, in that order. */
  urls(): Iterable<string>;
  load(url: string): Promise<Record<string, unknown>>;
  /** The address of the worker's script. */
  readonly worker: string;
}

const NO_MODULE = "The bot runs in a worker, which must import the rules: export the game from a module of its own.";

/** A function cannot be sent to a worker, so that is told where the page got the game. */
async function exportOf(game: AnyGame, modules: PageModules): Promise<{ url: string; name: string } | undefined> {
  const members = ["init", "step", "moves", "outcome", "progress"] as const;
  for (const url of [...modules.urls()]) {
    for (const [name, value] of Object.entries(await modules.load(url)))
      if (members.every((member) => Object(value)[member] === game[member])) return { url, name };
  }
  return undefined;
}

/** Searches off the page's thread, on which one round of the search would take seconds. */
export function searchInWorker(modules: PageModules): StartSearch {
  return (game, task, tell) => {
    let worker: Worker | undefined;
    let ended = false;
    const hear = (news: BotNews): void => void (ended || tell(news));
    exportOf(game, modules)
      .then((found) => {
        if (!found || ended) return hear({ failure: NO_MODULE });
        worker = new Worker(modules.worker, { type: "module" });
        worker.onmessage = ({ data }) =>
          hear("unloadable" in data ? { failure: `${NO_MODULE} Its module failed there: ${data.unloadable}` } : data);
        worker.onerror = ({ message }) => hear({ failure: `The bot's worker failed: ${message ?? "it did not load"}` });
        worker.postMessage({ ...found, task });
      })
      .catch((error) => hear({ failure: `The search failed: ${error.message}` }));
    return () => {
      ended = true;
      worker?.terminate();
    };
  };
}
