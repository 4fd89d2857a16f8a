import { isEditable, listedIn, type Release } from "../release.js";
import { releaseIn } from "./ledger.js";
import { fileNotKept } from "./not-kept.js";
import { pinOfAsker } from "./pin-of-asker.js";
import type { FetchEvent } from "./scope.js";
import type { Site } from "./site.js";

/** A file of this release and of no other, from the cache or else from the server. */
export async function fileOf(
  site: Site,
  event: FetchEvent,
  release: Release,
  path: string,
  takesAltered: boolean,
): Promise<Response | undefined> {
  const kept = await site.store.read(release, path);
  const mayBeEdited = isEditable(release, path) && site.store.ledger.releases[0]?.id === release.id;
  if (kept && !mayBeEdited) return kept;
  const coming = mayBeEdited ? site.refresh(release, path) : site.download(release, path);
  event.waitUntil(coming.then(({ altered }) => altered && site.store.save()));
  if (kept) return (await site.waitFor(coming))?.response ?? kept;
  const { response, altered } = await coming;
  // The server's own refusal mixes nothing, and says more than ours.
  return response ?? (takesAltered || !altered?.ok ? altered : undefined);
}

export async function answerFile(site: Site, event: FetchEvent, path: string): Promise<Response> {
  const { request } = event;
  const pin = await pinOfAsker(site, event);
  const release = releaseIn(site.store.ledger, pin.release);
  if (!release || !(listedIn(release, path) || isEditable(release, path))) return fetch(request);
  const response = await fileOf(site, event, release, path, pin.takesAltered);
  if (!response) return fileNotKept();
  if (!response.ok || !request.headers.has("Range")) return response;
  // As <audio> and <video> ask. Workbox throws when Node imports it, as any entry may be; the worker's bundle inlines it.
  const { createPartialResponse } = await import("workbox-range-requests");
  return createPartialResponse(request, response);
}
