import { BadStream } from "../stream.js";

export const highBit = (value: number): number => 31 - Math.clz32(value);

export function need(holds: unknown, cause = "it is damaged"): asserts holds {
  if (!holds) throw new BadStream(cause);
}

/** Up to 24 bits, lowest first. There are zeros before the start and after the end. */
export function bitsAt(bytes: Uint8Array, start: number, count: number): number {
  const at = start >> 3;
  const word =
    (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8) | ((bytes[at + 2] ?? 0) << 16) | ((bytes[at + 3] ?? 0) << 24);
  return (word >>> (start & 7)) & ((1 << count) - 1);
}

/** Reads from the front. */
export class Bytes {
  constructor(public rest: Uint8Array) {}

  take(count: number): Uint8Array {
    need(count <= this.rest.length, "it is cut short");
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  /** Little-endian. */
  number(count: number): number {
    return this.take(count).reduceRight((sum, byte) => 256 * sum + byte, 0);
  }
}

/** A coded stream, which is read from its end, where a set bit marks the start. */
export class BackwardBits {
  /** Negative once more has been taken than there was. */
  left: number;

  constructor(private readonly bytes: Uint8Array) {
    const last = bytes.at(-1);
    need(last);
    this.left = 8 * (bytes.length - 1) + highBit(last);
  }

  peek(count: number): number {
    return bitsAt(this.bytes, this.left - count, count);
  }

  take(count: number): number {
    if (count > 24) return this.take(count - 16) * 0x10000 + this.take(16);
    this.left -= count;
    return bitsAt(this.bytes, this.left, count);
  }
}
