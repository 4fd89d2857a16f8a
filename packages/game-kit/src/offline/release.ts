/** Of the two files below, of the messages between page and worker, and of the cache. */
export const OFFLINE_VERSION = 1;

/** Says which release the server has. It is small, as each visit asks for it. */
export const ANNOUNCEMENT_FILE = "offline.json";
export const WORKER_FILE = "offline-worker.js";
export const PAGE_SCRIPT_FILE = "offline.js";
export const releaseFile = (id: string): string => `offline-${id}.json`;

export interface Announcement {
  readonly version: number;
  /** Tells this site from another that is later served at its address. */
  readonly name: string;
  readonly id: string;
}

export interface ListedFile {
  readonly hash: string;
  readonly size: number;
}

/** One build of a site. */
export interface Release extends Announcement {
  /** By path from the site's root. */
  readonly files: Readonly<Record<string, ListedFile>>;
  /** The files, and the folders with their last slash, that whoever hosts the build may change. */
  readonly editable: readonly string[];
}

export async function hashOf(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 8);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const isPage = (path: string): boolean => /\.html?$/i.test(path);

/** What each page of a release says of itself. */
export const stampOf = (id: string): string => `data-release="${id}"`;

export function listedIn({ files }: Release, path: string): ListedFile | undefined {
  return Object.hasOwn(files, path) ? files[path] : undefined;
}

export function isEditable({ editable }: Release, path: string): boolean {
  return editable.some((entry) => (entry.endsWith("/") ? path.startsWith(entry) : path === entry));
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** The nearest folder that has an `index.html`; at worst the root, which is "". */
export function appOf(release: Release, path: string): string {
  const folder = folderOf(path);
  return folder === "" || listedIn(release, `${folder}index.html`) ? folder : appOf(release, folder.slice(0, -1));
}

/** The file that a URL names in the site at `scope`, if it lies there. */
export function pathOf(url: string, scope: string): string | undefined {
  const { origin, pathname } = new URL(url);
  if (!(origin + pathname).startsWith(scope)) return undefined;
  try {
    return decodeURIComponent((origin + pathname).slice(scope.length)).replace(/(^|\/)$/, "$1index.html");
  } catch {
    return undefined;
  }
}

/** As a page would ask for it, so that the browser's HTTP cache knows it. */
export function urlOf(path: string, scope: string): string {
  return scope + encodeURI(path.replace(/(^|\/)index\.html$/, "$1")).replace(/[?#]/g, encodeURIComponent);
}
