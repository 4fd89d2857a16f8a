import { OFFLINE_VERSION, type Release } from "../release.js";

export interface KnownRelease extends Release {
  /** When the server was first found to have it. */
  readonly seenAt: number;
  /** The server has given a wrong file for it: an upload is under way, or its host alters files. */
  isAltered?: boolean;
}

/** Ties a page, a frame or a worker to a release for life. */
export interface Pin {
  /** An id that no release has sends all its requests to the network. */
  readonly release: string;
  /** A worker holds no release by itself: it ends with its page. */
  readonly isWindow: boolean;
  /** It was opened when its release was known to be altered. What is not kept then comes as the server has it. */
  readonly takesAltered: boolean;
  /** The browser lists a client only once it runs. Until this time, one that is not listed is still on its way. */
  awaitedUntil: number;
}

/** What the worker must remember, as the browser ends it whenever it is idle. */
export interface Ledger {
  readonly version: number;
  /** The server's latest is first. */
  releases: KnownRelease[];
  /** The release that a new page gets. */
  current?: string;
  /** By client id. */
  readonly pins: Record<string, Pin>;
}

const ARRIVAL_MS = 60_000;

export const emptyLedger = (): Ledger => ({ version: OFFLINE_VERSION, releases: [], pins: {} });

export function releaseIn(ledger: Ledger, id: string | undefined): KnownRelease | undefined {
  return ledger.releases.find((release) => release.id === id);
}

/** A release that the server goes back to is the latest again. */
export function noteLatest(ledger: Ledger, release: Release, now: number): void {
  ledger.releases = [{ ...release, seenAt: now }, ...ledger.releases.filter(({ id }) => id !== release.id)];
  ledger.current ??= release.id;
}

export function newPin(release: string, more?: Partial<Pin>): Pin {
  return { release, isWindow: true, takesAltered: false, ...more, awaitedUntil: Date.now() + ARRIVAL_MS };
}

/** Forgets the clients that are gone, and each release that is neither current, nor the latest, nor open. */
export function forgetUnused(ledger: Ledger, open: readonly string[], now: number): void {
  for (const [client, held] of Object.entries(ledger.pins)) {
    if (open.includes(client)) held.awaitedUntil = 0;
    else if (held.awaitedUntil < now) delete ledger.pins[client];
  }
  const used = Object.values(ledger.pins).flatMap(({ release, isWindow }) => (isWindow ? [release] : []));
  ledger.releases = ledger.releases.filter(({ id }, at) => at === 0 || id === ledger.current || used.includes(id));
}
