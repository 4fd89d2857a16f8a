import { createDownload, type Download, fetchContent } from "@gridcade/game-kit";

/** A built site has a light copy of each map. It plays the same, but its pictures have fewer colours. */
interface Preview {
  /** The map's own path, size and hash. */
  readonly path: string;
  readonly bytes: number;
  readonly hash: string;
  /** The path of the copy. */
  readonly preview: string;
}

let index: Promise<readonly Preview[]> | undefined;
const handedOut = new Set<Preview>();
const wholeByHash = new Map<string, Uint8Array>();

async function fetchIndex(): Promise<readonly Preview[]> {
  if (import.meta.env.DEV) return [];
  return JSON.parse(new TextDecoder().decode(await fetchContent("previews/index.json")));
}

/** For the catalogue: until a game has been asked for, a map's preview under the map's own hash. */
export async function fetchMap(path: string): Promise<{ bytes: Uint8Array; hash?: string }> {
  index ??= fetchIndex().catch(() => []);
  const listed = (await index).find((each) => each.path === path);
  if (!listed || wholeMaps.state.peek().status !== "idle") return { bytes: await fetchContent(path) };
  handedOut.add(listed);
  return { bytes: await fetchContent(listed.preview), hash: listed.hash };
}

/** The maps of which the catalogue has only previews. */
export const wholeMaps: Download = createDownload(async (fetchFiles) => {
  const wanted = [...handedOut];
  const urlOf = (path: string): string => path.split("/").map(encodeURIComponent).join("/");
  const files = await fetchFiles(wanted.map(({ path, bytes }) => ({ url: urlOf(path), bytes })));
  for (const [at, { hash }] of wanted.entries()) wholeByHash.set(hash, files[at] as Uint8Array);
});

/** With the map's own bytes in place of its preview's, once `wholeMaps` has come. */
export function whole<Entry extends { hash: string; bytes?: Uint8Array }>(entry: Entry): Entry {
  return { ...entry, bytes: wholeByHash.get(entry.hash) ?? entry.bytes };
}
