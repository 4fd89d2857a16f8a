import type { FrameQuestion } from "../messages.js";
import { newPin, type Pin } from "./ledger.js";
import { type Client, type FetchEvent, within } from "./scope.js";
import type { Site } from "./site.js";

const ANSWER_MS = 5000;

function untilClaimed(client: Client, question: FrameQuestion): Promise<Client> {
  const { port1, port2 } = new MessageChannel();
  client.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = () => resolve(client)));
}

/** Browsers do not say which page opens a frame, and two tabs of two releases may have one address. */
async function guessAsker(site: Site, { url, referrer, mode }: Request): Promise<Pin | undefined> {
  const { pins } = site.store.ledger;
  const pages = (await site.clients()).filter(({ id }) => pins[id]?.isWindow);
  const isInDoubt = mode === "navigate" && new Set(pages.map(({ id }) => pins[id]?.release)).size > 1;
  const claimant = isInDoubt
    ? await within(ANSWER_MS, Promise.race(pages.map((page) => untilClaimed(page, { frame: url }))))
    : undefined;
  const page = claimant ?? pages.find((one) => one.url.split("#")[0] === referrer) ?? pages[0];
  return page && pins[page.id];
}

/** That of the page, frame or worker that has asked. A frame or a worker that it starts inherits it. */
export async function pinOfAsker(site: Site, event: FetchEvent): Promise<Pin> {
  const { ledger, save } = site.store;
  const { clientId, resultingClientId, request } = event;
  const pin = ledger.pins[clientId] ?? (await guessAsker(site, request)) ?? newPin(ledger.current ?? "");
  if (resultingClientId) {
    ledger.pins[resultingClientId] = newPin(pin.release, { ...pin, isWindow: request.mode === "navigate" });
    event.waitUntil(save());
  }
  return pin;
}
