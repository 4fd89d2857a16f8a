import type { Diagnostic } from "@gridcade/diagnostics";
import { Inflater } from "./archive/inflate.js";
import { findEntries } from "./archive/map-entries.js";
import { inflateNatively, unpack } from "./archive/unpack.js";
import type { ZipEntry } from "./archive/zip-directory.js";
import { Damage, wrongLength } from "./damage.js";
import { readView, VIEW_BYTES } from "./entries/editor-view.js";
import { MAX_ELEMENTS_BYTES, readElements } from "./entries/elements.js";
import { MAX_GRID_BYTES, readGrid } from "./entries/grid.js";
import { MAX_META_BYTES, readMeta } from "./entries/meta.js";
import { checkSheet } from "./entries/sheet.js";
import { type EggMap, ENTRY, MAX_FILE_BYTES, MAX_INFLATED_BYTES } from "./model.js";

const MAX_DIAGNOSTICS = 100;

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
  return decode(bytes);
}

/** As `decodeEggMap`, but the platform inflates the grid: a page goes on meanwhile. */
export async function decodeEggMapAsync(bytes: Uint8Array): Promise<DecodeResult> {
  let grid: ZipEntry | undefined;
  try {
    grid = bytes.length <= MAX_FILE_BYTES ? findEntries(bytes).get(ENTRY.grid) : undefined;
  } catch {
    // `decode` meets the same fault, and reports it.
  }
  return decode(bytes, grid && grid.size <= MAX_GRID_BYTES ? await inflateNatively(grid) : undefined);
}

function decode(bytes: Uint8Array, inflatedGrid?: Uint8Array): DecodeResult {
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

  const inflater = new Inflater();
  /** Unpacks an entry, which leaves it out of the extras. */
  const take = (name: string, limit: number): Uint8Array | undefined => {
    const entry = entries.get(name);
    entries.delete(name);
    if (entry && entry.size > limit) throw wrongLength(name, entry.size, limit, "at the latest");
    return entry && unpack(entry, inflater, name === ENTRY.grid ? inflatedGrid : undefined);
  };
  const need = (name: string, limit: number): Uint8Array => {
    const content = take(name, limit);
    if (!content) throw new Damage("missing-entry", `${name}: the archive has no such entry, and every map needs it`);
    return content;
  };

  const asRead: Record<string, Uint8Array | undefined> = {};
  const keep = <Content extends Uint8Array | undefined>(name: string, content: Content): Content => {
    asRead[name] = content;
    return content;
  };
  const table = attempt(() => readElements(keep(ENTRY.elements, need(ENTRY.elements, MAX_ELEMENTS_BYTES))));
  const grid = attempt(() => readGrid(need(ENTRY.grid, MAX_GRID_BYTES), table?.elements.length));
  const sheet = attempt(() => need(ENTRY.sheet, MAX_INFLATED_BYTES));
  if (sheet) attempt(() => checkSheet(sheet, table));
  const view = attempt(() => readView(keep(ENTRY.view, take(ENTRY.view, VIEW_BYTES))));
  const meta = attempt(() => readMeta(keep(ENTRY.meta, take(ENTRY.meta, MAX_META_BYTES))));
  const extras = new Map<string, Uint8Array>();
  for (const [name, entry] of entries) attempt(() => extras.set(name, unpack(entry, inflater)));
  if (faults > MAX_DIAGNOSTICS) {
    const message = `${faults - MAX_DIAGNOSTICS} more of the entries cannot be read`;
    diagnostics.push({ severity: "error", code: "too-many-diagnostics", message });
  }

  if (!table || !grid || !sheet || !view || !meta || diagnostics.length > 0) return { diagnostics };
  return { map: { ...grid, ...table, sheet, view, meta, extras, asRead }, diagnostics };
}
