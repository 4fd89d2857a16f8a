import { listedIn, OFFLINE_VERSION, type Release } from "../release.js";
import { emptyLedger, type Ledger } from "./ledger.js";

/** One site's cache. A file is kept under its hash, so that releases and apps share what they have in common. */
export interface Store {
  readonly ledger: Ledger;
  /** Writes the ledger, if there is room. */
  save(): Promise<void>;
  has(release: Release, path: string): boolean;
  hasEdit(release: Release, path: string): boolean;
  /** The host's edit, or else the build's file. */
  read(release: Release, path: string): Promise<Response | undefined>;
  /** @throws where storage is full. */
  write(release: Release, path: string, response: Response, isEdit: boolean): Promise<void>;
  /** Deletes what no release of the ledger has. */
  sweep(): Promise<void>;
}

const cacheName = (scope: string): string => `gridcade-offline-v${OFFLINE_VERSION} ${scope}`;

/** Removes this site's caches of other versions, or all of them. */
export async function removeCaches(scope: string, which: "others" | "all"): Promise<void> {
  for (const name of await caches.keys()) {
    const isOurs = name.startsWith("gridcade-offline-v") && name.endsWith(` ${scope}`);
    if (isOurs && (which === "all" || name !== cacheName(scope))) await caches.delete(name);
  }
}

export async function openStore(scope: string): Promise<Store> {
  const cache = await caches.open(cacheName(scope));
  const ledgerKey = `${scope}ledger`;
  const ledger: Ledger = (await (await cache.match(ledgerKey))?.json().catch(() => undefined)) ?? emptyLedger();
  const keys = new Set((await cache.keys()).map(({ url }) => url));
  const editsOf = ({ id }: Release): string => `${scope}edits/${id}/`;
  const editKey = (release: Release, path: string): string => editsOf(release) + encodeURIComponent(path);
  // With its extension, as the same bytes may be served as two types.
  const fileKey = (release: Release, path: string): string =>
    `${scope}files/${listedIn(release, path)?.hash}${/\.\w+$/.exec(path)?.[0] ?? ""}`;
  const remove = async (key: string): Promise<unknown> => keys.delete(key) && cache.delete(key);
  let saving = Promise.resolve();

  return {
    ledger,
    save: () => (saving = saving.then(() => cache.put(ledgerKey, Response.json(ledger))).catch(() => {})),
    has: (release, path) => keys.has(fileKey(release, path)) || keys.has(editKey(release, path)),
    hasEdit: (release, path) => keys.has(editKey(release, path)),
    async read(release, path) {
      for (const key of [editKey(release, path), fileKey(release, path)]) {
        const response = keys.has(key) && (await cache.match(key));
        if (response) return response;
        keys.delete(key);
      }
      return undefined;
    },
    async write(release, path, response, isEdit) {
      const key = isEdit ? editKey(release, path) : fileKey(release, path);
      if (isEdit || !keys.has(key)) await cache.put(key, response);
      keys.add(key);
      if (!isEdit) await remove(editKey(release, path));
    },
    async sweep() {
      const { releases } = ledger;
      const needed = new Set(releases.flatMap((one) => Object.keys(one.files).map((path) => fileKey(one, path))));
      const isNeeded = (key: string): boolean =>
        key === ledgerKey || needed.has(key) || releases.some((one) => key.startsWith(editsOf(one)));
      await Promise.all([...keys].filter((key) => !isNeeded(key)).map(remove));
    },
  };
}
