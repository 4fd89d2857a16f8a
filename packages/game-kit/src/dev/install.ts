import { type DevHooks, setDevHooks } from "../session/dev-hooks.js";
import { searchInWorker } from "./bot-worker.js";
import { createHotReload, type DevServer } from "./hot-reload.js";
import { InspectedGame } from "./inspected-game.js";
import { mountPanel } from "./mount-panel.js";
import { createWorkbench } from "./workbench.js";

/** What the plugin has the project's modules call. */
export interface ModuleHooks {
  /** A module has run. */
  ran(url: string): void;
  /** The module that calls `startGame` was run again, or failed to. False if the edit has not reached the game. */
  accepted(module: object | undefined, url: string): boolean;
}

/**
 * Turns the development tools on, before the page's own code runs.
 *
 * @param worker The address of the bot's script.
 * @param lines The address that tells a source's line.
 */
export function install(server: DevServer, worker: string, lines: string): ModuleHooks {
  /** By path: an edit gives a module another query. */
  const urls = new Map<string, string>();
  const bench = createWorkbench<InspectedGame>(
    searchInWorker({ urls: () => urls.values(), load: server.load, worker }),
    (url, line, column) =>
      fetch(`${lines}?${new URLSearchParams({ url, line, column })}`)
        .then((answer) => answer.json())
        .catch(() => undefined),
  );
  const { start, accepted } = createHotReload(server, bench);
  const follow = (given: never): InspectedGame => new InspectedGame(bench, given);
  setDevHooks({ start, follow, fail: bench.fail } as DevHooks);
  mountPanel(bench);
  return {
    accepted,
    ran(url) {
      const { pathname } = new URL(url);
      urls.delete(pathname);
      urls.set(pathname, url);
    },
  };
}
