import { onLibraryChange } from "./storage/other-tabs.js";

/** The paths, such as `levels/coast.tdl`, of the files in an app's content folders. */
export type ContentIndex = readonly string[];

export const CONTENT_INDEX = "content.json";
export const CONTENT_CHANGED = "gridcade:content-changed";

export async function fetchOk(url: string): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${decodeURIComponent(url)}: ${response.status} ${response.statusText}`);
  return response;
}

/** `app` is the address of another app than this one. */
export async function fetchContentIndex(app = ""): Promise<ContentIndex> {
  return (await fetchOk(app + CONTENT_INDEX)).json();
}

export async function fetchContent(path: string): Promise<Uint8Array> {
  const response = await fetchOk(path.split("/").map(encodeURIComponent).join("/"));
  return new Uint8Array(await response.arrayBuffer());
}

/** Calls back when another tab changes the library; and under `pnpm dev`, when a content folder's files change. */
export function onContentChange(callback: () => void): void {
  onLibraryChange(callback);
  import.meta.hot?.on(CONTENT_CHANGED, callback);
}
