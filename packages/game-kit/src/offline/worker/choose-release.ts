import { appOf, listedIn, type Release } from "../release.js";
import { type KnownRelease, type Ledger, releaseIn } from "./ledger.js";

export type Has = (release: Release, path: string) => boolean;

export interface Visit {
  /** The page that is being opened. */
  readonly path: string;
  /** The server has just said that it has the latest release. */
  readonly isOnline: boolean;
  /** No other page of the site stays open, or the player has asked for a reload. */
  readonly mayUpdate: boolean;
  readonly now: number;
}

/** No upload takes this long: the release has a file that will never be right, and must not be shut out for ever. */
const PATIENCE_MS = 24 * 3_600_000;

export function progressOf(release: Release, has: Has): number {
  let [kept, all] = [0, 0];
  for (const [path, { size }] of Object.entries(release.files)) {
    // An empty file counts too.
    all += size + 1;
    if (has(release, path)) kept += size + 1;
  }
  return kept / all;
}

/** The release for a page that opens in a tab. Where the latest takes over, the ledger is changed. */
export function chooseRelease(ledger: Ledger, has: Has, visit: Visit): KnownRelease | undefined {
  const { path, isOnline, mayUpdate, now } = visit;
  const [latest, current] = [ledger.releases[0], releaseIn(ledger, ledger.current)];
  if (!latest || !current) return latest;
  const isWhole = (release: Release): boolean => progressOf(release, has) === 1;
  if (isWhole(latest) && (mayUpdate || !isWhole(current))) ledger.current = latest.id;
  if (ledger.current === latest.id) return latest;
  const isOverdue = isOnline && mayUpdate && now - latest.seenAt > PATIENCE_MS;
  if (isWhole(current) && listedIn(current, path) && !isOverdue) return current;
  // What the current release lacks is no longer on the server.
  if (isOnline) return latest;
  const hasApp = (release: Release): boolean =>
    Object.keys(release.files).every((file) => has(release, file) || appOf(release, file) !== appOf(release, path));
  const withPage = ledger.releases.filter((release) => has(release, path));
  return withPage.find(hasApp) ?? withPage[0] ?? current;
}
