import type { Diagnostic } from "@gridcade/diagnostics";
import { Inflater } from "./archive/inflate.js";
import { findEntries } from "./archive/map-entries.js";
import { finish, type Steps, unpack } from "./archive/unpack.js";
import type { ZipEntry } from "./archive/zip-directory.js";
import { Damage, wrongLength } from "./damage.js";
import { readView, VIEW_BYTES } from "./entries/editor-view.js";
import { MAX_ELEMENTS_BYTES, readElements } from "./entries/elements.js";
import { MAX_GRID_BYTES, readGrid } from "./entries/grid.js";
import { MAX_META_BYTES, readMeta } from "./entries/meta.js";
import { checkSheet } from "./entries/sheet.js";
import { type EggMap, ENTRY, MAX_FILE_BYTES, MAX_INFLATED_BYTES } from "./model.js";

const MAX_DIAGNOSTICS = 100;
/** About a frame's work. */
const BYTES_BETWEEN_PAUSES = 2 ** 22;
/** A map's own entries, and the size that each may have. */
const LIMITS = new Map<string, number>([
  [ENTRY.elements, MAX_ELEMENTS_BYTES],
  [ENTRY.grid, MAX_GRID_BYTES],
  [ENTRY.sheet, MAX_INFLATED_BYTES],
  [ENTRY.view, VIEW_BYTES],
  [ENTRY.meta, MAX_META_BYTES],
]);

/** A map, or an error for each damaged entry of its file. */
export interface DecodeResult {
  map?: EggMap;
  diagnostics: Diagnostic[];
}

/**
 * Reads an `.ehm` map. Bad input never throws: each damaged entry gives an error, and then there is no map.
 *
 * @example const { map, diagnostics } = decodeEggMap(await readFile("Intro.ehm"));
 */
export function decodeEggMap(bytes: Uint8Array): DecodeResult {
  return finish(decode(bytes));
}

/** As `decodeEggMap`, with pauses while it unpacks: a page goes on meanwhile. */
export async function decodeEggMapAsync(bytes: Uint8Array): Promise<DecodeResult> {
  const steps = decode(bytes);
  for (let sincePause = 0; ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    sincePause += step.value;
    if (sincePause < BYTES_BETWEEN_PAUSES) continue;
    await new Promise((resume) => setTimeout(resume));
    sincePause = 0;
  }
}

/** Each entry's content, or why it has none. */
function* unpackAll(entries: ReadonlyMap<string, ZipEntry>): Steps<Map<string, Uint8Array | Damage>> {
  const inflater = new Inflater();
  const contents = new Map<string, Uint8Array | Damage>();
  for (const [name, entry] of entries) {
    try {
      const limit = LIMITS.get(name) ?? MAX_INFLATED_BYTES;
      if (entry.size > limit) throw wrongLength(name, entry.size, limit, "at the latest");
      contents.set(name, yield* unpack(entry, inflater));
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      contents.set(name, error);
    }
  }
  return contents;
}

function* decode(bytes: Uint8Array): Steps<DecodeResult> {
  if (!ArrayBuffer.isView(bytes)) throw new TypeError("decodeEggMap takes a file's bytes, as a Uint8Array");
  const diagnostics: Diagnostic[] = [];
  let faults = 0;
  function attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      const { code, message, hint } = error;
      if (faults++ < MAX_DIAGNOSTICS) diagnostics.push({ severity: "error", code, message, ...(hint && { hint }) });
      return undefined;
    }
  }

  const entries = attempt(() => {
    if (bytes.length > MAX_FILE_BYTES)
      throw new Damage("file-too-large", "the file is larger than the limit of 64 MiB");
    return findEntries(bytes);
  });
  if (!entries) return { diagnostics };

  const contents = yield* unpackAll(entries);
  /** What is not taken by name is an extra. */
  const take = (name: string): Uint8Array | undefined => {
    const content = contents.get(name);
    contents.delete(name);
    if (content instanceof Damage) throw content;
    return content;
  };
  const need = (name: string): Uint8Array => {
    const content = take(name);
    if (!content) throw new Damage("missing-entry", `${name}: the archive has no such entry, and every map needs it`);
    return content;
  };

  const asRead: Record<string, Uint8Array | undefined> = {};
  const keep = <Content extends Uint8Array | undefined>(name: string, content: Content): Content => {
    asRead[name] = content;
    return content;
  };
  const table = attempt(() => readElements(keep(ENTRY.elements, need(ENTRY.elements))));
  const grid = attempt(() => readGrid(need(ENTRY.grid), table?.elements.length));
  const sheet = attempt(() => need(ENTRY.sheet));
  if (sheet) attempt(() => checkSheet(sheet, table));
  const view = attempt(() => readView(keep(ENTRY.view, take(ENTRY.view))));
  const meta = attempt(() => readMeta(keep(ENTRY.meta, take(ENTRY.meta))));
  const extras = new Map<string, Uint8Array>();
  for (const name of contents.keys()) attempt(() => extras.set(name, need(name)));
  if (faults > MAX_DIAGNOSTICS) {
    const message = `${faults - MAX_DIAGNOSTICS} more of the entries cannot be read`;
    diagnostics.push({ severity: "error", code: "too-many-diagnostics", message });
  }

  if (!table || !grid || !sheet || !view || !meta || diagnostics.length > 0) return { diagnostics };
  return { map: { ...grid, ...table, sheet, view, meta, extras, asRead }, diagnostics };
}
