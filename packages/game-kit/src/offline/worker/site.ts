import { createDownloads, type Downloads } from "./downloads.js";
import { type Client, type WorkerScope, within } from "./scope.js";
import { type Served, watchServer } from "./server.js";
import { openStore, removeCaches, type Store } from "./store.js";

const NETWORK_WAIT_MS = 1500;
/** A dev server may be slow to start; and on this machine, that there is no server is known at once. */
const LOOPBACK_WAIT_MS = 20_000;
const LOOPBACK = /^https?:\/\/(?:(?:[^/]+\.)?localhost|127(?:\.\d+){3}|\[::1\])[:/]/;

/** What the worker's parts share. */
export interface Site extends Downloads {
  readonly scope: string;
  readonly store: Store;
  askServer(): Promise<Served>;
  /** Gives nothing if the server takes so long that what is kept had better be used. */
  waitFor<Value>(work: Promise<Value>, ms?: number): Promise<Value | undefined>;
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
    waitFor: (work, ms = NETWORK_WAIT_MS) => within(LOOPBACK.test(scope) ? LOOPBACK_WAIT_MS : ms, work),
    clients: () => worker.clients.matchAll({ type: "all", includeUncontrolled: true }),
    async retire() {
      await Promise.all([worker.registration.unregister(), removeCaches(scope, "all")]);
      onRetired();
    },
  };
}
