import { crc32 } from "@exodus/bytes/crc.js";
import { Damage } from "../damage.js";
import { BadStream, type Inflater } from "./inflate.js";
import type { ZipEntry } from "./zip-directory.js";

const [STORED, DEFLATED] = [0, 8];

/** Work that stops after each chunk, and says how many bytes that held, so that its caller can let a page go on. */
export type Steps<Result> = Generator<number, Result>;

export function finish<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** An entry's content. It is never larger than the entry declares, so check that first. */
export function* unpack(entry: ZipEntry, inflater: Inflater): Steps<Uint8Array> {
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
      yield chunk.length;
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
