import { unzipFiles } from "@gridcade/eggmap/internal";
import { MAX_TILED_BYTES, type ReadSideFile } from "@gridcade/game-egg-hunter/tiled";
import { decodeText } from "@gridcade/text-codec";

/** A file that was picked, or found in a ZIP; only the second has folders in its path. */
export interface PickedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** The ZIP that it was in. Two may hold the same path. */
  readonly archive?: symbol;
}

const MAX_UNZIPPED_BYTES = 2 * MAX_TILED_BYTES;
/** Where macOS keeps a file's attributes, under the file's own extension. */
const APPLE_DOUBLE = /(?:^|\/)\._[^/]*$/;

export function unzip(zip: Uint8Array): PickedFile[] {
  const archive = Symbol();
  return unzipFiles(zip, MAX_UNZIPPED_BYTES)
    .filter(({ path }) => !APPLE_DOUBLE.test(path))
    .map((file) => ({ ...file, archive }));
}

export function isTiledMap({ path, bytes }: PickedFile): boolean {
  if (/\.tm[xj](?:\.(?:xml|json|txt))?$/i.test(path)) return true;
  if (!/\.(?:json|xml)$/i.test(path)) return false;
  return /"tilesets"\s*:|<map\s/.test(decodeText(bytes).text);
}

function partsOf(path: string): string[] {
  const parts: string[] = [];
  for (const part of path.normalize("NFC").toLowerCase().split("/")) {
    if (part === "..") parts.pop();
    else parts.push(part);
  }
  return parts;
}

type Listed = PickedFile & { readonly parts: readonly string[] };

/** Made once for all the maps among the files, which may be thousands. */
const indexes = new WeakMap<readonly PickedFile[], Map<string | undefined, Listed[]>>();

function byName(files: readonly PickedFile[]): Map<string | undefined, Listed[]> {
  let index = indexes.get(files);
  if (index) return index;
  index = new Map();
  for (const file of files) {
    const parts = partsOf(file.path);
    const namesakes = index.get(parts.at(-1)) ?? [];
    namesakes.push({ ...file, parts });
    index.set(parts.at(-1), namesakes);
  }
  indexes.set(files, index);
  return index;
}

/** Picked files have lost their folders, so one is also found by its name; but never for two different paths. */
export function sideFilesOf(map: PickedFile, files: readonly PickedFile[]): ReadSideFile {
  const folder = map.path.slice(0, map.path.lastIndexOf("/") + 1);
  const usedFor = new Map<Listed, string>();
  return (path) => {
    const wanted = partsOf(folder + path);
    const likeness = (parts: readonly string[]): number => {
      let same = 0;
      while (same < parts.length && parts.at(-1 - same) === wanted.at(-1 - same)) same++;
      return same === parts.length && same === wanted.length ? Number.MAX_SAFE_INTEGER : same;
    };
    const cameWith = ({ archive }: PickedFile): number => (archive === map.archive ? 1 : 0);
    const whole = wanted.join("/");
    const [best] = (byName(files).get(wanted.at(-1)) ?? [])
      .filter((file) => (usedFor.get(file) ?? whole) === whole)
      .sort((a, b) => likeness(b.parts) - likeness(a.parts) || cameWith(b) - cameWith(a));
    if (best) usedFor.set(best, whole);
    return best?.bytes;
  };
}
