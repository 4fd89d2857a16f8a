/** The paths, such as `levels/coast.tdl`, of the files in an app's content folders. */
export type ContentIndex = readonly string[];

export const CONTENT_INDEX = "content.json";
export const CONTENT_CHANGED = "gridcade:content-changed";

export async function fetchOk(url: string): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${decodeURIComponent(url)}: ${response.status} ${response.statusText}`);
  return response;
}

/** `site` is the address of another app than this one. */
export async function fetchContentIndex(site = ""): Promise<ContentIndex> {
  const index: unknown = await (await fetchOk(site + CONTENT_INDEX)).json();
  // A proxy or a login page may answer in the site's place.
  if (Array.isArray(index) && index.every((path) => typeof path === "string")) return index;
  throw new Error(`${site}${CONTENT_INDEX} is not a list of paths`);
}

export async function fetchContent(path: string): Promise<Uint8Array> {
  const response = await fetchOk(path.split("/").map(encodeURIComponent).join("/"));
  return new Uint8Array(await response.arrayBuffer());
}

/** Calls back when the network comes back; and under Vite's dev server, when a content folder's files change. */
export function onContentChange(callback: () => void): void {
  addEventListener("online", callback);
  import.meta.hot?.on(CONTENT_CHANGED, callback);
}
