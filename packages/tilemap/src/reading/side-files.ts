import { MAX_SIDE_FILE_BYTES, MAX_SIDE_FILES } from "../limits.js";
import { fromBase64 } from "./base64.js";
import { fileNameOf, isAbsolute } from "./paths.js";
import type { Place } from "./place.js";
import { quoted, Refusal } from "./refusal.js";

/** A file's bytes; nothing if it is missing or cannot be read. The path has `/` between folders. */
export type ReadFile = (path: string) => Uint8Array | undefined;

/** The files that a map names, by their paths from its folder. Each is asked for once, and all share one limit. */
export class SideFiles {
  readonly missing = new Set<string>();
  private readonly known = new Map<string, Uint8Array | undefined>();
  private total = 0;

  constructor(private readonly lookUp: ReadFile) {}

  find(path: string): Uint8Array | undefined {
    if (path.startsWith("data:")) return fromBase64(path.slice(path.indexOf(",") + 1)) ?? new Uint8Array();
    if (this.known.has(path)) return this.known.get(path);
    this.checkTotal();
    if (this.known.size === MAX_SIDE_FILES)
      throw new Refusal("past-limit", `the map names more than the limit of ${MAX_SIDE_FILES} other files`);
    // A path on its author's disk is of no use on another, where the file is usually put beside the map.
    const bytes = this.lookUp(path) ?? (isAbsolute(path) ? this.lookUp(fileNameOf(path)) : undefined);
    this.total += bytes?.length ?? 0;
    this.checkTotal();
    this.known.set(path, bytes);
    return bytes;
  }

  /** `what` needs the file, such as `tileset "land"`. */
  read(path: string, what: string, place?: Place): Uint8Array {
    const bytes = this.find(path);
    if (bytes) return bytes;
    this.missing.add(path);
    throw new Refusal("missing-file", `${what} needs ${quoted(path)}, which is missing or cannot be read`, { place });
  }

  private checkTotal(): void {
    if (this.total > MAX_SIDE_FILE_BYTES)
      throw new Refusal("past-limit", "the files that the map names pass the limit of 256 MiB");
  }
}
