import { lastingContext, unreadable } from "@gridcade/game-kit";
import type { Format, Summary } from "../format.js";
import type { LibraryEntry } from "../library.js";
import { loadFormat } from "../load-format.js";

const MOST_KEPT = 40;

/** By content hash and size, the least lately made first. */
const kept = new Map<string, { readonly summary: Summary; readonly picture: ImageBitmap }>();
/** Cards are painted one after another, so that a shelf of large maps does not need all their memory at once. */
let queue: Promise<unknown> = Promise.resolve();

const keyOf = (hash: string, { width, height }: HTMLCanvasElement): string => `${hash} ${width} ${height}`;

export async function paintCard(file: LibraryEntry, canvas: HTMLCanvasElement): Promise<Summary | undefined> {
  lastingContext(canvas).clearRect(0, 0, canvas.width, canvas.height);
  const known = kept.get(keyOf(file.hash, canvas));
  if (known) {
    canvas.getContext("2d")?.drawImage(known.picture, 0, 0);
    return known.summary;
  }
  // With no network, the card stays blank: it is no fault of the file's.
  const format = await loadFormat(file.kind).catch(() => undefined);
  if (!format) return undefined;
  const painted = queue.then(() => paintAnew(format, file, canvas)).catch((error) => unreadable(file.name, error));
  queue = painted;
  return painted;
}

async function paintAnew(
  format: Format,
  { bytes, hash }: LibraryEntry,
  canvas: HTMLCanvasElement,
): Promise<Summary | undefined> {
  if (!bytes || !canvas.isConnected) return undefined;
  const summary = await format.summarize(bytes, canvas);
  kept.set(keyOf(hash, canvas), { summary, picture: await createImageBitmap(canvas) });
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  return summary;
}
