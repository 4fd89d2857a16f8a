import { quoted, Refusal } from "../findings.js";
import { MAX_SIDE_FILE_BYTES } from "../limits.js";
import { fromBase64 } from "./base64.js";

/** A tileset or an image, by its path from the map's folder, with `/` between folders. The path may be absolute. */
export type ReadSideFile = (path: string) => Uint8Array | undefined;

const isAbsolute = (path: string): boolean => /^(?:\/|[a-z]*:)/i.test(path);

/** The path of `source`, as named in the file at `from`. */
export function pathOf(source: string, from: string): string {
  if (source.startsWith("data:")) return source;
  const named = source.replaceAll("\\", "/").replace(/^file:\/\//, "");
  const whole = isAbsolute(named) ? named : from.slice(0, from.lastIndexOf("/") + 1) + named;
  const parts: string[] = [];
  for (const part of whole.split("/")) {
    if (part === ".." && parts.at(-1) && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && (part !== "" || parts.length === 0)) parts.push(part);
  }
  return parts.join("/");
}

export class SideFiles {
  readonly missing = new Set<string>();
  private readonly known = new Map<string, Uint8Array>();
  private total = 0;

  constructor(private readonly lookUp: ReadSideFile) {}

  read(path: string, place: string): Uint8Array {
    if (path.startsWith("data:")) return fromBase64(path.slice(path.indexOf(",") + 1)) ?? new Uint8Array();
    const known = this.known.get(path);
    if (known) return known;
    this.checkTotal();
    // A path on its author's disk is of no use on another, where the file is usually put beside the map.
    const bytes = this.lookUp(path) ?? (isAbsolute(path) ? this.lookUp(path.split("/").at(-1) ?? "") : undefined);
    if (!bytes) {
      this.missing.add(path);
      throw new Refusal("missing-file", `${place} needs ${quoted(path)}, which is missing or cannot be read`);
    }
    this.total += bytes.length;
    this.checkTotal();
    this.known.set(path, bytes);
    return bytes;
  }

  private checkTotal(): void {
    if (this.total > MAX_SIDE_FILE_BYTES)
      throw new Refusal("past-limit", "the map's tilesets and images pass the limit of 256 MiB");
  }
}
