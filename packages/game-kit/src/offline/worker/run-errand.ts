import type { Errand, Obstacle, Report } from "../messages.js";
import { isEditable, listedIn, pathOf } from "../release.js";
import { progressOf } from "./choose-release.js";
import { forgetUnused, newPin, releaseIn } from "./ledger.js";
import type { Client } from "./scope.js";
import { isServed } from "./server.js";
import type { Site } from "./site.js";

/** The page hears of the progress this often, and asks for more. */
const STRETCH_MS = 500;

async function keepLoaded(site: Site, id: string, urls: readonly string[]): Promise<Obstacle | undefined> {
  const { ledger, has } = site.store;
  if (!releaseIn(ledger, id)) await site.askServer();
  const release = releaseIn(ledger, id);
  const results = await Promise.all(
    urls.map((url) => {
      const path = pathOf(url, site.scope);
      if (!release || path === undefined || has(release, path)) return undefined;
      return listedIn(release, path) || isEditable(release, path) ? site.adopt(release, path, url) : undefined;
    }),
  );
  return results.some((result) => result?.obstacle === "storage") ? "storage" : undefined;
}

async function download(site: Site, page: Client): Promise<Obstacle | undefined> {
  const { ledger } = site.store;
  const served = await site.askServer();
  const [latest] = ledger.releases;
  if (!latest || !isServed(served, latest)) return "network";
  const end = Date.now() + STRETCH_MS;
  const obstacle = await site.fill(latest, pathOf(page.url, site.scope) ?? "", async () => Date.now() < end);
  // There is no room for two releases, and the old one must not shut out the new.
  if (obstacle === "storage") ledger.current = latest.id;
  return obstacle;
}

export async function runErrand(site: Site, page: Client, errand: Errand): Promise<Report> {
  const { ledger, has, save, sweep } = site.store;
  if (ledger.pins[page.id]?.release !== errand.release) ledger.pins[page.id] = newPin(errand.release);
  const obstacle = await (errand.task === "download"
    ? download(site, page)
    : keepLoaded(site, errand.release, errand.urls));

  const open = (await site.clients()).map(({ id }) => id);
  const [latest] = ledger.releases;
  const progress = latest ? progressOf(latest, has) : 0;
  const isOnlyOneOpen = open.every((id) => [undefined, latest?.id].includes(ledger.pins[id]?.release));
  if (progress === 1 && isOnlyOneOpen) ledger.current = latest?.id;
  forgetUnused(ledger, open, Date.now());
  await sweep();
  await save();
  return {
    progress,
    isReady: ledger.releases.some((release) => progressOf(release, has) === 1),
    hasUpdate: progress === 1 && latest?.id !== errand.release,
    isKnown: releaseIn(ledger, errand.release) !== undefined,
    obstacle,
  };
}
