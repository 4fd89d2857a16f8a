import type { Errand, FrameQuestion, Report } from "./messages.js";
import { WORKER_FILE } from "./release.js";
import { linkHolder, type OfflineStatus } from "./status.js";

/** A game has the network to itself for this long. */
const HEAD_START_MS = 15_000;
const RETRY_MS = 30_000;
const UPDATE_CHECK_MS = 3_600_000;
/** The browser may end a worker in the middle of an errand, and nothing then answers. */
const ANSWER_MS = 120_000;

const savesData = (): boolean => (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;

function send(worker: ServiceWorker | null, errand: Errand): Promise<Report | undefined> {
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage(errand, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_MS);
  });
}

function claimFrame({ data, ports }: MessageEvent<FrameQuestion>): void {
  const isLoading = ({ src, contentDocument }: HTMLIFrameElement): boolean =>
    src === data?.frame && contentDocument?.URL !== src;
  if ([...document.querySelectorAll("iframe")].some(isLoading)) ports[0]?.postMessage(true);
}

function stateOf({ isReady, obstacle }: Report, isWanted: boolean): OfflineStatus["state"] {
  if (isReady) return "ready";
  if (obstacle) return obstacle === "storage" ? "full" : "interrupted";
  return isWanted ? "downloading" : "waiting";
}

/**
 * What the script that `offline()` adds to each page runs. The page asks for each stretch of the download, so that it
 * stops with the page, and a game that is opened next has its head start.
 */
export async function registerOffline(script: HTMLScriptElement): Promise<void> {
  const release = script.dataset.release ?? "";
  const listeners = new Set<(status: OfflineStatus) => void>();
  let report: Report | undefined;
  let install: (() => void) | undefined;
  let [isDue, isAsked] = [false, false];
  let wake = (): void => {};
  const isWanted = (): boolean => isAsked || (isDue && !savesData());

  function tell(news = report): void {
    report = news;
    if (!report) return;
    const { progress, hasUpdate, isReady } = report;
    const download = savesData() && !isAsked && !isReady ? () => start(true) : undefined;
    const status = { state: stateOf(report, isWanted()), progress, hasUpdate, download, install };
    for (const listener of listeners) listener(status);
  }

  function start(byPlayer = false): void {
    isDue = true;
    isAsked ||= byPlayer;
    tell();
    wake();
  }

  function offerInstall(offer?: Event): void {
    install =
      offer &&
      (() => {
        void (offer as Event & { prompt(): Promise<unknown> }).prompt();
        offerInstall();
      });
    tell();
  }

  linkHolder().gridcadeOffline = {
    hurry: start,
    watch(listener) {
      listeners.add(listener);
      tell();
      return () => void listeners.delete(listener);
    },
  };
  addEventListener("beforeinstallprompt", offerInstall);
  addEventListener("appinstalled", () => offerInstall());

  let registration: ServiceWorkerRegistration;
  try {
    navigator.serviceWorker.addEventListener("message", claimFrame);
    navigator.serviceWorker.startMessages();
    registration = await navigator.serviceWorker.register(new URL(WORKER_FILE, script.src));
    await untilActive(registration);
  } catch {
    // Plain http, a private window or a blocked site: the page does as it would with no worker.
    return;
  }

  const keepLoaded = (urls: string[]): Promise<Report | undefined> =>
    send(registration.active, { release, task: "keep-loaded", urls });
  const keepAndTell = async (urls: string[]): Promise<void> => {
    const news = await keepLoaded(urls);
    tell(news && { ...news, obstacle: news.obstacle ?? report?.obstacle });
  };
  void keepAndTell([location.href]);
  // On a first visit, much has come before there was a worker, and some is still on its way.
  new PerformanceObserver((list) => {
    const unseen = (list.getEntries() as PerformanceResourceTiming[]).filter(({ workerStart }) => workerStart === 0);
    if (unseen.length > 0) void keepAndTell(unseen.map(({ name }) => name));
  }).observe({ type: "resource", buffered: true });
  // The worker cannot see a page that Back may return to, so it may have dropped that page's release.
  addEventListener("pageshow", async ({ persisted }) => {
    if (persisted && report?.isKnown && (await keepLoaded([]))?.isKnown === false) location.reload();
  });

  setTimeout(start, HEAD_START_MS);
  addEventListener("online", () => wake());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  for (let failures = 0; ; ) {
    const [wanted, before] = [isWanted(), report?.progress];
    const news = wanted ? await send(registration.active, { release, task: "download" }) : undefined;
    tell(news);
    if (news && news.progress < 1 && !news.obstacle) continue;
    const isSettled = !wanted || news?.progress === 1 || news?.obstacle === "storage";
    // A file that is always wrong must not be fetched twice a minute for ever.
    failures = isSettled || report?.progress !== before ? 0 : failures + 1;
    await new Promise<void>((resolve) => {
      wake = resolve;
      setTimeout(resolve, isSettled ? UPDATE_CHECK_MS : Math.min(RETRY_MS * 2 ** failures, UPDATE_CHECK_MS));
    });
  }
}

/** Not `serviceWorker.ready`, which may give the worker of another site, further up the path. */
async function untilActive(registration: ServiceWorkerRegistration): Promise<void> {
  const coming = registration.installing ?? registration.waiting;
  while (!registration.active && coming && coming.state !== "redundant")
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
}
