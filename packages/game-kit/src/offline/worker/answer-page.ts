import { listedIn, urlOf } from "../release.js";
import { fileOf } from "./answer-file.js";
import { chooseRelease, progressOf } from "./choose-release.js";
import { newPin, type Pin, releaseIn } from "./ledger.js";
import { pageNotKept } from "./not-kept.js";
import { pinOfAsker } from "./pin-of-asker.js";
import type { Client, FetchEvent } from "./scope.js";
import type { Site } from "./site.js";

/** How long a reload waits for a new release to be whole. */
const UPDATE_WAIT_MS = 3000;

const isReload = ({ request }: FetchEvent): boolean =>
  request.isReloadNavigation ?? (request.cache === "no-cache" || request.cache === "reload");

async function tabsOf(site: Site): Promise<Client[]> {
  const { ledger } = site.store;
  const isTab = ({ frameType }: Client): boolean => frameType === "top-level" || frameType === "auxiliary";
  return (await site.clients()).filter((client) => isTab(client) && releaseIn(ledger, ledger.pins[client.id]?.release));
}

/** All but the one that this navigation seems to leave. A wrong guess mixes nothing, thanks to the pins. */
async function otherTabs(site: Site, event: FetchEvent): Promise<Client[]> {
  const tabs = await tabsOf(site);
  const from = isReload(event) ? event.request.url : event.request.referrer;
  const left = tabs.find(({ url }) => url.split("#")[0] === from.split("#")[0]);
  return tabs.filter((tab) => tab !== left);
}

async function pageOf(site: Site, event: FetchEvent, pin: Pin, path: string): Promise<Response> {
  const { scope, store } = site;
  const release = releaseIn(store.ledger, pin.release);
  const { search } = new URL(event.request.url);
  if (release && listedIn(release, `${path}/index.html`)) return Response.redirect(urlOf(`${path}/`, scope) + search);
  const isTab = event.request.destination === "document";
  // A tab that is only now opened has nothing to mix with, and its script will say which release it is.
  const takesAltered = pin.takesAltered || isTab;
  const isOurs = release && listedIn(release, path);
  const response = await (isOurs
    ? fileOf(site, event, release, path, takesAltered)
    : fetch(event.request).catch(() => undefined));
  const hasHome = release && store.has(release, "index.html") && isTab;
  return response ?? pageNotKept(hasHome ? scope : undefined);
}

async function answerTab(site: Site, event: FetchEvent, path: string): Promise<Response> {
  const { ledger, has, save } = site.store;
  const pinTo = (pin: Pin): void => {
    ledger.pins[event.resultingClientId] = pin;
    event.waitUntil(save());
  };
  const asking = site.askServer();
  event.waitUntil(asking);
  const served = await site.waitFor(asking);
  const isAlone = (await otherTabs(site, event)).length === 0;

  if (served === "other") {
    const response = await fetch(event.request).catch(() => undefined);
    // With no such page either, the site may only be in the middle of an upload.
    if (response && response.status !== 404) {
      pinTo(newPin(""));
      if (isAlone && response.ok) await site.retire();
      return response;
    }
  }

  const [latest] = ledger.releases;
  const isOnline = typeof served === "object";
  // One who has only a part of the site gets the new release as on a first visit.
  const current = releaseIn(ledger, ledger.current);
  const mayFill = current && progressOf(current, has) === 1;
  if (isOnline && latest && latest.id !== ledger.current && isReload(event) && mayFill) {
    const filling = site.fill(latest, path, async () => true);
    event.waitUntil(filling);
    await site.waitFor(filling, UPDATE_WAIT_MS);
  }
  const release = chooseRelease(ledger, has, {
    path,
    isOnline,
    mayUpdate: isAlone || isReload(event),
    now: Date.now(),
  });
  const pin = newPin(release?.id ?? "", { takesAltered: release?.isAltered === true });
  // Another site may lie in a folder of this one.
  pinTo(release && listedIn(release, path) ? pin : newPin(""));
  return pageOf(site, event, pin, path);
}

export async function answerPage(site: Site, event: FetchEvent, path: string): Promise<Response> {
  const { destination, referrer } = event.request;
  // A frame that no page of the site has opened is as good as a tab: a games portal shows the site so.
  const isOwnFrame = destination !== "document" && (referrer.startsWith(site.scope) || (await tabsOf(site)).length > 0);
  return isOwnFrame ? pageOf(site, event, await pinOfAsker(site, event), path) : answerTab(site, event, path);
}
