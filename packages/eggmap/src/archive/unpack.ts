import { Damage } from "../damage.js";
import { crc32 } from "./crc.js";
import { BadStream, type Inflater } from "./inflate.js";
import type { ZipEntry } from "./zip-directory.js";

const [STORED, DEFLATED] = [0, 8];
// Deflate expands a thousandfold at most, so an entry that lies about its size is stopped within 8 MB.
const SLICE = 8192;

/** The same bytes by the platform's own inflater, which lets a page go on. None if anything is amiss: `unpack` says what. */
export async function inflateNatively({ method, encrypted, size, packed }: ZipEntry): Promise<Uint8Array | undefined> {
  if (encrypted || method !== DEFLATED) return undefined;
  const bytes = new Uint8Array(size);
  let [read, length] = [0, 0];
  try {
    const slices = new ReadableStream<Uint8Array<ArrayBuffer>>({
      pull(controller) {
        if (read < packed.length) controller.enqueue(new Uint8Array(packed.subarray(read, read + SLICE)));
        else controller.close();
        read += SLICE;
      },
    });
    const reader = slices.pipeThrough(new DecompressionStream("deflate-raw")).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      if (length + chunk.value.length > size) return void (await reader.cancel());
      bytes.set(chunk.value, length);
      length += chunk.value.length;
    }
  } catch {
    return undefined;
  }
  return length === size ? bytes : undefined;
}

/** `inflated` is what `inflateNatively` gave, if it was asked. */
export function unpack(entry: ZipEntry, inflater: Inflater, inflated?: Uint8Array): Uint8Array {
  if (inflated && crc32(inflated) === entry.crc) return inflated;
  const { name, method, size, packed } = entry;
  const advice = "zip the map again with the archiver's plain settings";
  if (entry.encrypted) throw new Damage("unsupported-entry", `${name}: it is locked with a password`, advice);
  if (method !== STORED && method !== DEFLATED) {
    throw new Damage(
      "unsupported-entry",
      `${name}: it is packed by method ${method}, and should be deflated or stored`,
      advice,
    );
  }

  const bytes = new Uint8Array(size);
  let length = 0;
  try {
    if (method === STORED && packed.length !== size)
      throw new BadStream(`it holds ${packed.length} bytes, and declares ${size}`);
    for (const chunk of method === STORED
      ? [packed]
      : size + packed.length > 0
        ? inflater.inflate([packed], size)
        : []) {
      bytes.set(chunk, length);
      length += chunk.length;
    }
  } catch (error) {
    if (!(error instanceof BadStream)) throw error;
    throw new Damage("archive-damaged", `${name}: it cannot be unpacked past byte ${length}: ${error.message}`);
  }

  const crc = crc32(bytes);
  if (crc === entry.crc) return bytes;
  throw new Damage(
    "bad-checksum",
    `${name}: its checksum is ${crc.toString(16)}, and should be ${entry.crc.toString(16)}`,
  );
}
