import { CONTENT_INDEX } from "../../levels/served-content.js";
import type { Obstacle } from "../messages.js";
import { appOf, folderOf, hashOf, isEditable, isPage, listedIn, type Release, stampOf, urlOf } from "../release.js";
import { releaseIn } from "./ledger.js";
import { isServed, type Served } from "./server.js";
import type { Store } from "./store.js";

export interface Download {
  /** The release's own file, or its host's edit. */
  readonly response?: Response;
  /** What came in its place, from a server that says it has this release. */
  readonly altered?: Response;
  /** Why it is not kept. */
  readonly obstacle?: Obstacle;
}

export interface Downloads {
  /** Fetches a file, checks it against its release, and keeps it. */
  download(release: Release, path: string, priority?: RequestPriority): Promise<Download>;
  /** Asks the server for a file that its host may have edited. */
  refresh(release: Release, path: string): Promise<Download>;
  /** Keeps what a page has loaded by itself, out of the browser's HTTP cache. */
  adopt(release: Release, path: string, url: string): Promise<Download>;
  /** Downloads what is missing while `goesOn` says so: the app of `page` first, then the front page. */
  fill(release: Release, page: string, goesOn: () => Promise<boolean>): Promise<Obstacle | undefined>;
}

interface Fetched {
  readonly response: Response;
  readonly hash: string;
  /** It is the build's own file. */
  readonly isRight: boolean;
}

const LANES = 3;
/** A download that is slower than this has stalled. */
const stalledAfterMs = (size: number): number => 60_000 + size / 5;

async function fetchFile(release: Release, path: string, url: string, init: RequestInit): Promise<Fetched | undefined> {
  const listed = listedIn(release, path);
  try {
    const answer = await fetch(url, { ...init, signal: listed && AbortSignal.timeout(stalledAfterMs(listed.size)) });
    const bytes = await answer.arrayBuffer();
    const hash = await hashOf(bytes);
    const headers = new Headers(answer.headers);
    for (const name of ["Content-Encoding", "Vary"]) headers.delete(name);
    headers.set("Content-Length", String(bytes.byteLength));
    // Or a page's memory cache would carry it over into the next release.
    headers.set("Cache-Control", "no-cache");
    // Some hosts add a script of their own to each page.
    const isOwnPage =
      isPage(path) &&
      bytes.byteLength > (listed?.size ?? Infinity) &&
      new TextDecoder().decode(bytes).includes(stampOf(release.id));
    const response = new Response(bytes, { status: answer.status, statusText: answer.statusText, headers });
    return { response, hash, isRight: answer.ok && (hash === listed?.hash || isOwnPage) };
  } catch {
    return undefined;
  }
}

export function createDownloads(scope: string, store: Store, askServer: () => Promise<Served>): Downloads {
  const running = new Map<string, Promise<Download>>();

  async function keep(release: Release, path: string, { response, isRight }: Fetched): Promise<Download> {
    try {
      await store.write(release, path, response.clone(), !isRight);
      return { response };
    } catch {
      return { response, obstacle: "storage" };
    }
  }

  /** Whether an answer that is not the build's file is one that the host meant. */
  function isEdit(release: Release, path: string, { response, hash }: Fetched): boolean {
    const isStale = store.ledger.releases.some((other) => listedIn(other, path)?.hash === hash);
    if (isStale || !isEditable(release, path)) return false;
    const isFallbackPage = !isPage(path) && response.headers.get("Content-Type")?.startsWith("text/html");
    if (response.ok && !isFallbackPage) return true;
    // A level that the host took off its list must not hold up its release.
    const isWanted = listedIn(release, path) && !store.has(release, path);
    const isListEdited = store.hasEdit(release, appOf(release, path) + CONTENT_INDEX);
    return Boolean(isWanted && isListEdited && response.status < 500);
  }

  async function judge(release: Release, path: string, fetched: Fetched | undefined): Promise<Download> {
    if (fetched?.isRight) return keep(release, path, fetched);
    if (!fetched || !isServed(await askServer(), release)) return { obstacle: "network" };
    if (isEdit(release, path, fetched)) return keep(release, path, fetched);
    const known = releaseIn(store.ledger, release.id);
    if (known && fetched.response.ok && !isEditable(release, path)) known.isAltered = true;
    return { altered: fetched.response, obstacle: "network" };
  }

  /** A page and the background may want one file at once. */
  async function once(release: Release, path: string, work: () => Promise<Download>): Promise<Download> {
    const key = `${release.id} ${path}`;
    const job = running.get(key) ?? work().finally(() => running.delete(key));
    running.set(key, job);
    const { response, altered, obstacle } = await job;
    return { response: response?.clone(), altered: altered?.clone(), obstacle };
  }

  const download: Downloads["download"] = (release, path, priority) =>
    once(release, path, async () => {
      const get = (cache: RequestCache): Promise<Fetched | undefined> =>
        fetchFile(release, path, urlOf(path, scope), { cache, priority });
      // However old the HTTP cache's copy is, its hash tells whether it will do.
      const first = await get("force-cache");
      return judge(release, path, !first || first.isRight ? first : await get("reload"));
    });

  const refresh: Downloads["refresh"] = (release, path) =>
    once(release, path, async () =>
      judge(release, path, await fetchFile(release, path, urlOf(path, scope), { cache: "no-cache" })),
    );

  /** The levels that a host has added to a list of them. */
  async function keepAdded(release: Release, index: string, response: Response): Promise<void> {
    const entries: unknown = await response.json().catch(() => undefined);
    for (const path of Array.isArray(entries) ? entries.map((entry) => folderOf(index) + entry) : [])
      if (!listedIn(release, path) && !store.has(release, path)) await refresh(release, path);
  }

  return {
    download,
    refresh,
    async adopt(release, path, url) {
      const fetched = await fetchFile(release, path, url, { cache: "only-if-cached", mode: "same-origin" });
      return fetched && (fetched.isRight || isEditable(release, path)) ? judge(release, path, fetched) : {};
    },
    async fill(release, page, goesOn) {
      const own = appOf(release, page);
      const rank = (path: string): number => ["", own].lastIndexOf(appOf(release, path));
      const queue = Object.keys(release.files).sort((a, b) => rank(b) - rank(a));
      let obstacle: Obstacle | undefined;
      let isStopped = false;
      async function lane(): Promise<void> {
        for (let path = queue.shift(); path !== undefined && !isStopped; path = queue.shift()) {
          if (store.has(release, path)) continue;
          const result = await download(release, path, "low");
          if (result.response && path.endsWith(CONTENT_INDEX) && isEditable(release, path))
            await keepAdded(release, path, result.response);
          if (obstacle !== "storage") obstacle = result.obstacle ?? obstacle;
          // One wrong file does not hold up the others; a server that is gone does.
          const isGone = result.obstacle === "network" && !isServed(await askServer(), release);
          isStopped ||= isGone || obstacle === "storage" || (!obstacle && !(await goesOn()));
        }
      }
      await Promise.all(Array.from({ length: LANES }, lane));
      return obstacle;
    },
  };
}
