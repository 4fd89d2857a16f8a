import { Damage } from "../damage.js";
import { viewOf } from "../model.js";
import { entryName } from "./entry-name.js";

const SIGNATURE = { local: 0x04034b50, central: 0x02014b50, end: 0x06054b50, locator64: 0x07064b50 };
const FIELD = { zip64: 1, unicodePath: 0x7075 };
const IN_ZIP64 = 0xffffffff;
export const MAX_ENTRIES = 10_000;
export const MAX_NAME_LENGTH = 1024;

/** What the archive's directory says of an entry. Nothing has been inflated yet. */
export interface ZipEntry {
  readonly name: string;
  readonly method: number;
  readonly encrypted: boolean;
  readonly crc: number;
  readonly size: number;
  readonly packed: Uint8Array;
}

function broken(cause: string): Damage {
  return new Damage("archive-damaged", `the archive is damaged: ${cause}`);
}

/** `extension` is that of the files which the caller reads, for the error. */
export function readDirectory(bytes: Uint8Array, extension: string): ZipEntry[] {
  const data = viewOf(bytes);
  const within = (at: number, length: number): number => {
    if (at + length > bytes.length) throw broken(`it points to byte ${at + length}, and has only ${bytes.length}`);
    return at;
  };
  const u16 = (at: number): number => data.getUint16(within(at, 2), true);
  const u32 = (at: number): number => data.getUint32(within(at, 4), true);
  const u64 = (at: number): number => u32(at) + u32(at + 4) * 2 ** 32;

  // The end record comes before a comment of up to 65,535 bytes.
  const earliest = Math.max(0, bytes.length - 22 - 0xffff);
  let end = bytes.length - 22;
  while (end >= earliest && u32(end) !== SIGNATURE.end) end--;
  if (end < earliest) {
    if (bytes.length >= 4 && u32(0) === SIGNATURE.local)
      throw broken(`it is cut short at byte ${bytes.length}, before its directory`);
    throw new Damage(
      "not-a-zip",
      bytes.length === 0 ? "the file is empty" : `the file is not a ZIP archive, as every ${extension} is`,
    );
  }
  const end64 = end >= 20 && u32(end - 20) === SIGNATURE.locator64 ? u64(end - 12) : undefined;
  const count = end64 === undefined ? u16(end + 10) : u64(end64 + 32);
  if (count > MAX_ENTRIES)
    throw new Damage("too-many-entries", `the archive has ${count} entries, past the limit of ${MAX_ENTRIES}`);

  let at = end64 === undefined ? u32(end + 16) : u64(end64 + 48);
  let packedInAll = 0;
  return Array.from({ length: count }, (): ZipEntry => {
    const record = at;
    if (u32(record) !== SIGNATURE.central) throw broken(`its directory has no entry at byte ${record}`);
    const extras = record + 46 + u16(record + 28);
    const extrasEnd = extras + u16(record + 30);
    at = extrasEnd + u16(record + 32);
    /** Where an extra field starts; at `extrasEnd` or past it if there is none. */
    const findField = (id: number): number => {
      let field = extras;
      while (field < extrasEnd && u16(field) !== id) field += 4 + u16(field + 2);
      return field;
    };

    // Some archivers use ZIP64 even for small files: the true values then follow in an extra field, in this order.
    let wide = findField(FIELD.zip64);
    const [size = 0, packedSize = 0, local = 0] = [24, 20, 42].map((field) => {
      if (u32(record + field) !== IN_ZIP64 || wide >= extrasEnd) return u32(record + field);
      wide += 8;
      return u64(wide - 4);
    });

    const unicode = findField(FIELD.unicodePath);
    const name = entryName(
      bytes.subarray(record + 46, within(extras, 0)),
      unicode < extrasEnd ? bytes.subarray(unicode + 4, unicode + 4 + u16(unicode + 2)) : undefined,
    );
    if (name.length > MAX_NAME_LENGTH) {
      const cause = `its name passes the limit of ${MAX_NAME_LENGTH} characters`;
      throw new Damage("unsupported-entry", `${name.slice(0, 40)}…: ${cause}`);
    }
    if (u32(local) !== SIGNATURE.local) throw broken(`${name} should start at byte ${local}, and does not`);
    const start = within(local + 30 + u16(local + 26) + u16(local + 28), packedSize);
    // Else one long stream could be read ten thousand times.
    packedInAll += packedSize;
    if (packedInAll > bytes.length) throw broken(`${name} lies over another entry`);
    const packed = bytes.subarray(start, start + packedSize);
    return {
      name,
      method: u16(record + 10),
      encrypted: (u16(record + 8) & 1) === 1,
      crc: u32(record + 16),
      size,
      packed,
    };
  });
}
