import { decodeEggMapAsync, type Passage } from "@gridcade/eggmap";
import { sameName } from "@gridcade/game-egg-hunter/rules";
import type { ShelvedFile } from "@gridcade/game-kit";

/** A passage, with the name of the map that it is on. */
export interface PassageOn extends Passage {
  readonly on: string;
}

export type MapFile = Pick<ShelvedFile, "shelf" | "name" | "bytes"> & { readonly hash: string };

/** By a map's hash. The map itself is not kept: it may take 22 MB. */
const known = new Map<string, readonly Passage[]>();

export async function passagesOf({ hash, bytes }: MapFile): Promise<readonly Passage[]> {
  if (bytes && !known.has(hash)) known.set(hash, (await decodeEggMapAsync(bytes)).map?.meta.passages ?? []);
  return known.get(hash) ?? [];
}

export function passagesTo(name: string, on: string, passages: readonly Passage[] = []): PassageOn[] {
  return passages.filter(({ to }) => to.map !== undefined && sameName(to.map, name)).map((one) => ({ ...one, on }));
}

/** The passages among `files` that name a map of the library, its own included. It asks nothing of the network. */
export async function incomingPassages(name: string, files: readonly MapFile[]): Promise<PassageOn[]> {
  // The game's own maps find each other first.
  const isShadowed = files.some((file) => file.shelf !== "library" && sameName(file.name, name));
  const found: PassageOn[][] = [];
  for (const file of files) {
    if (file.shelf === "library" || !isShadowed) found.push(passagesTo(name, file.name, await passagesOf(file)));
  }
  return found.flat();
}
