export interface OfflineStatus {
  /**
   * - `waiting`: the rest of the site is not asked for yet, or Save-Data is on
   * - `interrupted`: the download goes on by itself when it can
   * - `full`: the browser stores no more
   */
  readonly state: "waiting" | "downloading" | "interrupted" | "full" | "ready";
  /** From 0 to 1. */
  readonly progress: number;
  /** A new release is whole, and a reload opens it. */
  readonly hasUpdate: boolean;
  /** Present while the rest of the site waits to be asked for, because the player saves data. */
  readonly download?: () => void;
  /** Present while the browser offers to install the site. Call it from a click. */
  readonly install?: () => void;
}

/** Between the script that `offline()` adds to a page, and the page's own code, which is bundled apart from it. */
export interface OfflineLink {
  watch(listener: (status: OfflineStatus) => void): () => void;
  hurry(): void;
}

export const linkHolder = (): { gridcadeOffline?: OfflineLink } => globalThis as object;

/**
 * Tells how much of the site is kept, now and at each change, and gives the function that stops that. It says nothing
 * on the dev server, or where the browser refuses service workers. With `downloadNow`, for a page that is no game, the
 * rest of the site is fetched without the usual wait.
 *
 * @example watchOffline(({ state }) => console.log(state));
 */
export function watchOffline(
  listener: (status: OfflineStatus) => void,
  { downloadNow = false }: { readonly downloadNow?: boolean } = {},
): () => void {
  const link = linkHolder().gridcadeOffline;
  if (downloadNow) link?.hurry();
  return link?.watch(listener) ?? (() => {});
}
