import { viewOf } from "../model.js";

let tables: Int32Array | undefined;

function makeTables(): Int32Array {
  const made = new Int32Array(8 * 256);
  for (let byte = 0; byte < 256; byte++) {
    let value = byte;
    for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
    made[byte] = value;
  }
  for (let at = 256; at < made.length; at++) {
    const before = made[at - 256] as number;
    made[at] = (before >>> 8) ^ (made[before & 0xff] as number);
  }
  return made;
}

/** The checksum of ZIP and PNG, which fflate writes but does not check. Eight bytes at a time: a grid can be 44 MB. */
export function crc32(bytes: Uint8Array, start = 0, end = bytes.length): number {
  tables ??= makeTables();
  const table = tables;
  let crc = -1;
  let at = start;
  if (end - start >= 64) {
    const words = viewOf(bytes);
    for (; at + 8 <= end; at += 8) {
      const low = crc ^ words.getInt32(at, true);
      const high = words.getInt32(at + 4, true);
      crc =
        (table[768 + (high & 0xff)] as number) ^
        (table[512 + ((high >>> 8) & 0xff)] as number) ^
        (table[256 + ((high >>> 16) & 0xff)] as number) ^
        (table[high >>> 24] as number) ^
        (table[1792 + (low & 0xff)] as number) ^
        (table[1536 + ((low >>> 8) & 0xff)] as number) ^
        (table[1280 + ((low >>> 16) & 0xff)] as number) ^
        (table[1024 + (low >>> 24)] as number);
    }
  }
  for (; at < end; at++) crc = (crc >>> 8) ^ (table[(crc ^ (bytes[at] as number)) & 0xff] as number);
  return ~crc >>> 0;
}
