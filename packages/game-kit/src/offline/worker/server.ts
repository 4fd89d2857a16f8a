import { ANNOUNCEMENT_FILE, type Announcement, OFFLINE_VERSION, type Release, releaseFile } from "../release.js";
import { noteLatest, releaseIn } from "./ledger.js";
import type { Store } from "./store.js";

/** The id of the server's release; or that something other than this site is served there; or no answer. */
export type Served = { readonly id: string } | "other" | undefined;

const ANSWER_MS = 20_000;

/** Gives the function that asks the server what it has, and notes a new release in the ledger. */
export function watchServer(scope: string, { ledger, save }: Store): () => Promise<Served> {
  const get = (file: string): Promise<Response> =>
    fetch(scope + file, { cache: "no-cache", signal: AbortSignal.timeout(ANSWER_MS) });

  async function ask(): Promise<Served> {
    const response = await get(ANNOUNCEMENT_FILE);
    if (response.status >= 500 || response.status === 429) return undefined;
    const text = await response.text();
    const { version, name, id } = announcementIn(text);
    const [latest] = ledger.releases;
    if (version !== OFFLINE_VERSION || typeof id !== "string" || (latest && name !== latest.name)) return "other";
    if (id !== latest?.id) {
      const release: Release = releaseIn(ledger, id) ?? (await (await get(releaseFile(id))).json());
      if (release.id !== id) return undefined;
      noteLatest(ledger, release, Date.now());
      await save();
    }
    return { id };
  }

  let asking: Promise<Served> | undefined;
  return () =>
    (asking ??= ask()
      .catch(() => undefined)
      .finally(() => (asking = undefined)));
}

function announcementIn(text: string): Partial<Announcement> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

export const isServed = (served: Served, { id }: Release): boolean => typeof served === "object" && served.id === id;
