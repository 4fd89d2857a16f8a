import { pathOf } from "../release.js";
import { answerFile } from "./answer-file.js";
import { answerPage } from "./answer-page.js";
import { runErrand } from "./run-errand.js";
import type { FetchEvent, WorkerScope } from "./scope.js";
import { openSite, type Site } from "./site.js";
import { removeCaches } from "./store.js";

/**
 * What the service worker that `offline()` writes runs. Its code names no release: one worker serves several at once,
 * each to its own pages, which a worker that is replaced with each release could not.
 */
export function serveOffline(): void {
  const worker = globalThis as unknown as WorkerScope;
  const { scope } = worker.registration;
  let opening: Promise<Site> | undefined;
  let isRetired = false;
  const site = (): Promise<Site> => (opening ??= openSite(worker, () => (isRetired = true)));

  async function answer(event: FetchEvent, path: string): Promise<Response> {
    const { request } = event;
    const opened = await site().catch(() => undefined);
    // Storage is refused.
    if (!opened) return fetch(request);
    return (request.mode === "navigate" ? answerPage : answerFile)(opened, event, path);
  }

  worker.addEventListener("activate", (event) =>
    event.waitUntil(Promise.all([removeCaches(scope, "others"), worker.clients.claim()])),
  );
  worker.addEventListener("fetch", (event) => {
    const path = pathOf(event.request.url, scope);
    if (!isRetired && event.request.method === "GET" && path !== undefined) event.respondWith(answer(event, path));
  });
  worker.addEventListener("message", (event) => {
    const { source, data, ports } = event;
    if (!data?.task) return;
    // A page has registered this worker again, for the site that is now served here.
    if (isRetired) [opening, isRetired] = [undefined, false];
    event.waitUntil(site().then(async (opened) => ports[0]?.postMessage(await runErrand(opened, source, data))));
  });
}
