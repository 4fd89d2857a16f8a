import { createDownloads, type Downloads } from "./downloads.js";
import type { Client, WorkerScope } from "./scope.js";
import { type Served, watchServer } from "./server.js";
import { openStore, removeCaches, type Store } from "./store.js";

/** What the worker's parts share. */
export interface Site extends Downloads {
  readonly scope: string;
  readonly store: Store;
  askServer(): Promise<Served>;
  clients(): Promise<Client[]>;
  /** Leaves the address to whatever is served there now. */
  retire(): Promise<void>;
}

export async function openSite(worker: WorkerScope, onRetired: () => void): Promise<Site> {
  const { scope } = worker.registration;
  const store = await openStore(scope);
  const askServer = watchServer(scope, store);
  return {
    ...createDownloads(scope, store, askServer),
    scope,
    store,
    askServer,
    clients: () => worker.clients.matchAll({ type: "all", includeUncontrolled: true }),
    async retire() {
      await Promise.all([worker.registration.unregister(), removeCaches(scope, "all")]);
      onRetired();
    },
  };
}
