import { type Zippable, zipSync } from "fflate";
import { MAX_ENTRIES, MAX_NAME_LENGTH } from "./archive/zip-directory.js";
import { asCallersMistake, Damage } from "./damage.js";
import { readView, viewWithin, writeView } from "./entries/editor-view.js";
import { readElements, writeElements } from "./entries/elements.js";
import { writeGrid } from "./entries/grid.js";
import { readMeta, sameMeta, writeMeta } from "./entries/meta.js";
import { checkSheet } from "./entries/sheet.js";
import { type EggMap, ENTRY, MAX_FILE_BYTES, MAX_INFLATED_BYTES } from "./model.js";

/** `Uint8Array<ArrayBuffer>`, which a `Blob` takes, in words that TypeScript before 5.7 reads too. */
type Bytes = ReturnType<Uint8Array["slice"]>;
type Content = Uint8Array | undefined;

/**
 * Writes a map as the original game reads it. The same map always gives the same bytes.
 *
 * @throws TypeError if no file could hold the map, such as when a cell names an element that is not there.
 */
export function encodeEggMap(map: EggMap): Bytes {
  if (!map?.layers || !map.extras?.keys)
    throw new TypeError("encodeEggMap takes a map, which decodeEggMap gives as `map` if the file is sound");
  return asCallersMistake("encodeEggMap", () => {
    const entries = entriesOf(map);
    if (entries.length > MAX_ENTRIES) throw new Damage("too-many-entries", `a map has at most ${MAX_ENTRIES} entries`);
    const tooLarge = (): Damage =>
      new Damage("file-too-large", "the map passes the limit of 64 MiB packed, or 128 MiB unpacked");
    if (entries.reduce((sum, [, content]) => sum + content.length, 0) > MAX_INFLATED_BYTES) throw tooLarge();
    // With no prototype, since an entry may be called __proto__.
    const files: Zippable = Object.create(null);
    for (const [name, content] of entries) files[name] = content;
    // ZIP stores local time, so this is the same fields in every time zone.
    const archive = zipSync(files, { level: 6, mtime: new Date(2000, 0, 1, 12) });
    if (archive.length > MAX_FILE_BYTES) throw tooLarge();
    return archive;
  });
}

function entriesOf(map: EggMap): [string, Uint8Array][] {
  /** The entry as it was read, even if that was not at all, unless what it says has changed. */
  function unlessChanged(name: string, now: Content, rewrite: (before: Content) => Content, changed = now): Content {
    if (!map.asRead) return changed;
    const before = rewrite(map.asRead[name]);
    const same = before?.length === now?.length && (before?.every((byte, at) => byte === now?.[at]) ?? true);
    return same ? map.asRead[name] : changed;
  }

  const [notBytes] =
    [[ENTRY.sheet, map.sheet] as const, ...map.extras].find(([, bytes]) => !ArrayBuffer.isView(bytes)) ?? [];
  if (notBytes !== undefined) throw new TypeError(`encodeEggMap: ${notBytes} should be bytes, as a Uint8Array`);
  checkSheet(map.sheet, map);
  const view = writeView(viewWithin(map.view, map.width, map.height));
  const metaAsRead = map.asRead?.[ENTRY.meta];
  const own = new Map<string, Content>([
    [ENTRY.sheet, map.sheet],
    [
      ENTRY.elements,
      unlessChanged(ENTRY.elements, writeElements(map), (before) => before && writeElements(readElements(before))),
    ],
    [ENTRY.grid, writeGrid(map, map.elements.length)],
    [ENTRY.view, unlessChanged(ENTRY.view, writeView(map.view), (before) => writeView(readView(before)), view)],
    [ENTRY.meta, sameMeta(map.meta, readMeta(metaAsRead)) ? metaAsRead : writeMeta(map.meta)],
  ]);
  const clash = [...map.extras.keys()].find((name) => own.has(name.toLowerCase()));
  if (clash) throw new Damage("repeated-entry", `an extra entry cannot be called ${clash}`);
  if ([...map.extras.keys()].some((name) => name.length > MAX_NAME_LENGTH))
    throw new Damage("unsupported-entry", `an entry's name has at most ${MAX_NAME_LENGTH} characters`);
  const extras = [...map.extras].sort(([a], [b]) => (a < b ? -1 : 1));
  return [...own, ...extras].filter((entry): entry is [string, Uint8Array] => entry[1] !== undefined);
}
