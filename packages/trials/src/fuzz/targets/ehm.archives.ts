import { crc32, deflateRawSync } from "node:zlib";

/** An entry whose declared size and checksum are right, whatever is then done to `packed`. */
export interface Entry {
  readonly name: Uint8Array;
  readonly content: Uint8Array;
  /** Absent if it is stored. */
  readonly packed?: Uint8Array;
}

export function entryOf(name: string, content: Uint8Array, deflated = false): Entry {
  return { name: Buffer.from(name), content, packed: deflated ? deflateRawSync(content) : undefined };
}

/** Unlike an archiver, it writes any name, twice if asked, and any bytes for a stream. */
export function zipOf(entries: readonly Entry[]): Uint8Array {
  const [bodies, directory]: [Uint8Array[], Uint8Array[]] = [[], []];
  let [offset, directorySize] = [0, 0];
  for (const { name, content, packed } of entries) {
    const body = packed ?? content;
    const local = Buffer.alloc(30);
    local.writeUInt32LE(0x04034b50);
    local.writeUInt16LE(packed ? 8 : 0, 8);
    local.writeUInt32LE(crc32(content), 14);
    local.writeUInt32LE(body.length, 18);
    local.writeUInt32LE(content.length, 22);
    local.writeUInt16LE(name.length, 26);
    const central = Buffer.alloc(46);
    central.writeUInt32LE(0x02014b50);
    local.copy(central, 6, 4);
    central.writeUInt32LE(offset, 42);
    bodies.push(local, name, body);
    directory.push(central, name);
    offset += local.length + name.length + body.length;
    directorySize += central.length + name.length;
  }
  const end = Buffer.alloc(22);
  end.writeUInt32LE(0x06054b50);
  end.writeUInt16LE(entries.length, 8);
  end.writeUInt16LE(entries.length, 10);
  end.writeUInt32LE(directorySize, 12);
  end.writeUInt32LE(offset, 16);
  return new Uint8Array(Buffer.concat([...bodies, ...directory, end]));
}
