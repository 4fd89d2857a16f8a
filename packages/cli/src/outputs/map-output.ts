import { decodeEggMap } from "@gridcade/eggmap";
import { fingerprintOf, type Imported } from "@gridcade/game-egg-hunter/tiled";
import type { Output } from "./guard.js";
import { notOurs, STAMP_LENGTH, stampOf } from "./stamp.js";

/** The stamp is the archive's comment, so the entries stay as they are. An archive with none ends in its length, 0. */
export function withStamp(archive: Uint8Array): Buffer {
  const body = archive.subarray(0, -2);
  return Buffer.concat([body, Uint8Array.of(STAMP_LENGTH, 0), Buffer.from(stampOf(body))]);
}

export function isStamped(file: Uint8Array): boolean {
  return withStamp(file.subarray(0, -STAMP_LENGTH)).equals(file);
}

function fingerprintOfFile(archive: Uint8Array): string | undefined {
  const { map } = decodeEggMap(archive);
  return map && fingerprintOf(map);
}

/** An `.ehm`. It may also take the place of the map that its Tiled file was `exportedFrom`. */
export function mapOutput(path: string, archive: Uint8Array, exportedFrom?: string): Output {
  // A map that comes back unedited is the original again, and gets no stamp that would let another replace it.
  const isOriginal = exportedFrom !== undefined && fingerprintOfFile(archive) === exportedFrom;
  function lossOf(old: Uint8Array): string | undefined {
    if (isStamped(old)) return undefined;
    const held = fingerprintOfFile(old);
    if (held === undefined) return "it is not a map that can be read";
    if (held === exportedFrom || held === fingerprintOfFile(archive)) return undefined;
    return exportedFrom === undefined ? notOurs("convert") : "it is another map, or has been changed since the export";
  }
  return { path, data: isOriginal ? archive : withStamp(archive), lossOf };
}

/** A `.tmx` or a `.tmj` of the map with this `fingerprint`. Tiled writes a file anew, so it is judged by what it holds. */
export function tiledOutput(
  path: string,
  data: Uint8Array,
  fingerprint: string,
  read: (file: Uint8Array) => Imported,
): Output {
  function lossOf(old: Uint8Array): string | undefined {
    const { bytes, diagnostics, origin } = read(old);
    if (!bytes) return `it is not a Tiled map that can be read (${diagnostics[0]?.message})`;
    if (!origin) return "it is not an export, and holds what an .ehm does not";
    // Hiding a layer is a way of looking at the others.
    const warning = diagnostics.find(({ code }) => code !== "hidden-layer");
    if (warning || !origin.sameLayout)
      return `it holds what an .ehm does not (${warning?.message ?? "layers or tilesets of its own"})`;
    const held = fingerprintOfFile(bytes);
    if (held === fingerprint || held === origin.fingerprint) return undefined;
    return "it has been edited since its export, and is not the same as this map";
  }
  return { path, data, lossOf };
}
