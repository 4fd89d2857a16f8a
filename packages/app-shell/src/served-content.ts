/** The paths, such as `levels/coast.tdl`, of the files in an app's content folders. */
export type ContentIndex = readonly string[];

export const CONTENT_INDEX = "content.json";
export const CONTENT_CHANGED = "gridcade:content-changed";

export async function fetchOk(url: string): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${decodeURIComponent(url)}: ${response.status} ${response.statusText}`);
  return response;
}

export async function fetchContentIndex(): Promise<ContentIndex> {
  return (await fetchOk(CONTENT_INDEX)).json();
}

export async function fetchContent(path: string): Promise<Uint8Array> {
  const response = await fetchOk(path.split("/").map(encodeURIComponent).join("/"));
  return new Uint8Array(await response.arrayBuffer());
}

/** Under `pnpm dev`, calls back when a file is added to a content folder, changed or removed. */
export function onContentChange(callback: () => void): void {
  import.meta.hot?.on(CONTENT_CHANGED, callback);
}
