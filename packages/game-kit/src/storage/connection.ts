import { type IDBPDatabase, openDB } from "idb";
import { STORES } from "./stores.js";

const VERSION = 1;
// Some browsers never answer when storage is refused.
const OPEN_TIMEOUT_MS = 4000;

/** Does some work on the database. None if that cannot be opened, or if the work fails. */
type Attempt = <Result>(work: (database: IDBPDatabase) => Promise<Result>) => Promise<Result | undefined>;

interface Connection {
  readonly opening: Promise<IDBPDatabase>;
  readonly tooLate: Promise<undefined>;
}

function connect(name: string): Connection {
  const opening = openDB(name, VERSION, {
    // Each later version adds a step here, so that a database of any age is brought up to date.
    upgrade(upgrading, from) {
      if (from < 1) for (const store of STORES) upgrading.createObjectStore(store);
    },
    // A newer release in another tab is waiting to upgrade.
    blocking: () => void opening.then((open) => open.close()),
  });
  return { opening, tooLate: new Promise((resolve) => setTimeout(() => resolve(undefined), OPEN_TIMEOUT_MS)) };
}

/** A browser may close a connection at any time, as Safari does in a background tab. Work that fails gets a new one. */
export function createConnection(name: string): Attempt {
  let current: Connection | undefined;
  return async (work) => {
    for (let tries = 0; tries < 2; tries++) {
      let used = current;
      try {
        current ??= connect(name);
        used = current;
        const database = await Promise.race([used.opening, used.tooLate]);
        return database && (await work(database));
      } catch (error) {
        if ((error as Error | null)?.name === "QuotaExceededError") break;
        if (current === used) current = undefined;
        used?.opening.then((database) => database.close()).catch(() => {});
      }
    }
    return undefined;
  };
}
