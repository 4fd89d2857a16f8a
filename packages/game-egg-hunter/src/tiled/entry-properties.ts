import { createEggMap, decodeEggMap, type EggMap, ELEMENT_TYPES, encodeEggMap } from "@gridcade/eggmap";
import { fromBase64, type Property, quoted } from "@gridcade/tilemap/internal";
import { toBase64 } from "./base64.js";
import { Refusal } from "./findings.js";

// The map properties that let every entry of an archive come back byte for byte.

const VERSION = { name: "gridcade.version", type: "int", value: 1 } as const;
/** Followed by an entry's name. It holds an extra entry, or a small one that is not as we would write it. */
const ENTRY = "gridcade.entry.";
const [ELEMENTS, VIEW, META] = ["spritesheet.dat", "leveleditor.dat", "gridcade.json"];
const VIEW_KEYS = ["column", "row", "zoom"] as const;

export const isEntryProperty = (name: string): boolean =>
  name === VERSION.name || name.startsWith(ENTRY) || VIEW_KEYS.some((key) => name === `view.${key}`);

export function elementVersionOf({ asRead, elements }: EggMap): number {
  return asRead?.[ELEMENTS]?.[0] === 0 && elements.every(({ type }) => type === "decor") ? 0 : 1;
}

function elementsEntry({ tileWidth, tileHeight, elements }: EggMap, version: number): Uint8Array {
  const size = 10 + version;
  const bytes = new Uint8Array(9 + size * elements.length);
  const data = new DataView(bytes.buffer);
  data.setUint8(0, version);
  data.setInt32(1, tileWidth, true);
  data.setInt32(5, tileHeight, true);
  for (const [index, { sourceIndex, sourceSheet, z, blocking, type }] of elements.entries()) {
    data.setInt32(9 + size * index, sourceIndex, true);
    data.setInt32(13 + size * index, sourceSheet, true);
    bytes.set([z, Number(blocking), ELEMENT_TYPES.indexOf(type)].slice(0, size - 8), 17 + size * index);
  }
  return bytes;
}

function viewEntry({ width, height, view }: EggMap): Uint8Array {
  const inside = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  const data = new DataView(new ArrayBuffer(12));
  data.setInt32(0, inside(view.column, width), true);
  data.setInt32(4, inside(view.row, height), true);
  data.setFloat32(8, view.zoom, true);
  return new Uint8Array(data.buffer);
}

/** Asked of the codec, with a map that is quick to write. */
function metaEntry({ meta }: EggMap): Uint8Array | undefined {
  try {
    return decodeEggMap(encodeEggMap({ ...createEggMap({ width: 1, height: 1 }), meta })).map?.asRead?.[META];
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new Refusal("past-limit", error.message.replace(/^encodeEggMap: /, ""));
  }
}

export function entryProperties(map: EggMap): Property[] {
  const { view, asRead, extras } = map;
  const usual = {
    [VIEW]: viewEntry(map),
    [META]: metaEntry(map),
    [ELEMENTS]: elementsEntry(map, elementVersionOf(map)),
  };
  const odd = Object.entries(usual).flatMap(([name, bytes]): [string, Uint8Array][] => {
    const read = asRead?.[name];
    return !read || (read.length === bytes?.length && read.every((byte, at) => byte === bytes[at]))
      ? []
      : [[name, read]];
  });
  const hasView = !asRead || asRead[VIEW] || view.column !== 0 || view.row !== 0 || view.zoom !== 1;
  const escaped = (name: string): string => name.replace(/[%\p{C}\p{Zl}\p{Zp}]/gu, encodeURIComponent);
  return [
    VERSION,
    ...(hasView ? VIEW_KEYS : []).map((key) => ({
      name: `view.${key}`,
      type: key === "zoom" ? "float" : "int",
      value: view[key],
    })),
    ...[...odd, ...extras].map(([name, bytes]) => ({
      name: ENTRY + escaped(name),
      type: "string",
      value: toBase64(bytes),
    })),
  ];
}

/** Whether we wrote the map. */
export function checkVersion(properties: readonly Property[]): boolean {
  const version = properties.find(({ name }) => name === VERSION.name)?.value;
  if (typeof version === "object" || !(Number(version) > VERSION.value)) return version !== undefined;
  const message = `the map's ${VERSION.name} is ${Number(version)}, and this release reads up to ${VERSION.value}`;
  throw new Refusal("version-too-new", message, { hint: "update to open it" });
}

function readEntry({ name, value = "" }: Property): [string, Uint8Array] {
  const bytes = typeof value === "string" && fromBase64(value);
  try {
    const entry = decodeURIComponent(name.slice(ENTRY.length));
    if (bytes && entry) return [entry, bytes];
  } catch {
    // It is refused below.
  }
  throw new Refusal("bad-property", `the map, property ${quoted(name)}: it should name an entry and hold base64`);
}

/** The codec writes an entry of `asRead` only for as long as it says the same as the map, so edits in Tiled win. */
export function withEntries(bare: EggMap, properties: readonly Property[], elementVersion: number): EggMap {
  const view = { ...bare.view };
  let hasView = false;
  for (const key of VIEW_KEYS) {
    const given = properties.find(({ name }) => name === `view.${key}`)?.value;
    if (given === undefined) continue;
    const value = typeof given === "object" ? Number.NaN : Number(given);
    if (key === "zoom" ? !(value > 0 && Number.isFinite(Math.fround(value))) : (value | 0) !== value)
      throw new Refusal("bad-property", `the map, property "view.${key}": ${quoted(given)} is no ${key}`);
    view[key] = key === "zoom" ? Math.fround(value) : value;
    hasView = true;
  }
  const map = { ...bare, view };
  const extras = new Map(properties.filter(({ name }) => name.startsWith(ENTRY)).map(readEntry));
  const asRead = {
    [ELEMENTS]: extras.get(ELEMENTS) ?? elementsEntry(map, elementVersion),
    [VIEW]: extras.get(VIEW) ?? (hasView ? viewEntry(map) : undefined),
    [META]: extras.get(META),
  };
  for (const name of Object.keys(asRead)) extras.delete(name);
  return { ...map, extras, asRead };
}
