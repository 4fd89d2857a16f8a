// `#link/1/<length>/<data>z`. The data is JSON, deflated, in base 64 for URLs.
import * as z from "zod/mini";
import { PACKED_RUN } from "../scores/packed-run.js";

const LINK_ROUTE = "link";
const VERSION = 1;
/** Characters of data: well within the longest address of Firefox, which is 1 MiB. */
export const MAX_LINK_LENGTH = 250_000;
const MAX_JSON_BYTES = 4 * 1024 * 1024;
/** Of the game that a link holds, which is played through before the link opens. */
export const MAX_RUN_HOURS = 2;
export const MAX_TITLE_LENGTH = 80;

const CONTENT = z.object({
  game: z.string(),
  title: z.string(),
  setup: z.optional(z.unknown()),
  seed: z.optional(z.union([z.string(), z.number()])),
  seat: z.optional(z.int()),
  run: z.optional(PACKED_RUN),
});

export type LinkContent = z.infer<typeof CONTENT>;

/** Why a link cannot be made or opened. Each fault has its words in `KitWords.linkFaults`. */
export class LinkError extends Error {
  readonly fault: "cut" | "damaged" | "tooLarge" | "tooNew" | "otherGame" | "differs" | "noLevel";

  /** `cause` is in English, as diagnostics are. */
  constructor(fault: LinkError["fault"], cause: string) {
    super(cause);
    this.fault = fault;
  }
}

const overLimit = (length: number): LinkError =>
  new LinkError("tooLarge", `it takes ${length} characters, and the limit is ${MAX_LINK_LENGTH}`);
const overJsonLimit = (): LinkError => new LinkError("tooLarge", "it holds more than the limit of 4 MiB");

/** The fragment, less its `#`. @throws LinkError past a limit. */
export async function encodeLink(content: LinkContent): Promise<string> {
  const json = new Blob([JSON.stringify(content)]);
  if (json.size > MAX_JSON_BYTES) throw overJsonLimit();
  const deflated = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (data.length > MAX_LINK_LENGTH) throw overLimit(data.length);
  // A chat takes a last `-` or `_` for punctuation, and leaves it out of the link.
  return `${LINK_ROUTE}/${VERSION}/${data.length}/${data}z`;
}

/** The parts after `link`, if the route is one. Mail folds a long line and may quote it; a chat adds unseen breaks. */
export function linkIn(route: readonly string[]): string[] | undefined {
  const [first, ...parts] = route
    .join("/")
    .replace(/[\s>\p{Cf}]/gu, "")
    .split("/");
  return first === LINK_ROUTE ? parts : undefined;
}

/** Takes what `linkIn` gives. What follows the data, such as a full stop, is no part of it. @throws LinkError */
export async function decodeLink(parts: readonly string[]): Promise<LinkContent> {
  const [version = "", length = "", given] = parts;
  if (Number(version) > VERSION)
    throw new LinkError("tooNew", `its format is ${Number(version)}, and this version reads up to ${VERSION}`);
  if (given === undefined) throw new LinkError("cut", "it ends before its data");
  if (version !== `${VERSION}` || !/^\d+$/.test(length))
    throw new LinkError("damaged", "it does not start as links do");
  const due = Number(length);
  if (Math.max(due, given.length - 100) > MAX_LINK_LENGTH) throw overLimit(Math.max(due, given.length));
  const [data = ""] = /^[\w-]*/.exec(given.slice(0, due)) ?? [];
  if (data.length < due) throw new LinkError("cut", `it has ${data.length} of its ${due} characters`);
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    return CONTENT.parse(JSON.parse(await inflate(bytes)));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError("damaged", "its data cannot be read");
  }
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    size += read.value.length;
    if (size <= MAX_JSON_BYTES) continue;
    await reader.cancel();
    throw overJsonLimit();
  }
  return new Blob(chunks).text();
}
