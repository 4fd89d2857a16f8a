import { constants, deflateRawSync, inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BadStream, Inflater, MAX_CODED_BLOCKS } from "./inflate.js";

function inflate(packed, size, pieceLength = packed.length) {
  const pieces = [];
  for (let at = 0; at < packed.length; at += pieceLength) pieces.push(packed.subarray(at, at + pieceLength));
  return Buffer.concat(Array.from(new Inflater().inflate(pieces, size), (chunk) => chunk.slice()));
}

test("whatever zlib packs comes back, however the stream is cut into pieces", () => {
  const runs = fc.array(fc.tuple(fc.uint8Array({ minLength: 1, maxLength: 400, size: "max" }), fc.nat(90_000)));
  const options = fc.record({ level: fc.nat(9), strategy: fc.nat(constants.Z_FIXED) });
  const property = fc.property(runs, options, fc.constantFrom(1, 77, 1e6), (parts, settings, pieceLength) => {
    const bytes = Buffer.concat(parts.map(([pattern, length]) => Buffer.alloc(length, pattern)));
    expect(inflate(deflateRawSync(bytes, settings), bytes.length, pieceLength).equals(bytes)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a damaged stream gives what zlib makes of it, or is refused", () => {
  const packed = deflateRawSync(Array.from({ length: 150 }, (_, index) => index ** 2).join());
  for (let bit = 0; bit < 8 * packed.length; bit += 3) {
    const damaged = packed.map((byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte));
    let expected = Buffer.of();
    try {
      expected = inflateRawSync(damaged);
    } catch {
      expect(() => inflate(damaged, 1)).toThrow(BadStream);
      continue;
    }
    expect(inflate(damaged, expected.length).equals(expected)).toBe(true);
  }
  expect(() => inflate(packed.subarray(0, -1), inflateRawSync(packed).length)).toThrow(BadStream);
});

test("what follows the last block is not read", () => {
  const pieces = [deflateRawSync("egg"), new Uint8Array(9), new Uint8Array(9)].values();
  expect([...new Inflater().inflate(pieces, 3)]).toEqual([new TextEncoder().encode("egg")]);
  expect(pieces.next().done).toBe(false);
});

test("the limit on blocks", () => {
  const flushed = { strategy: constants.Z_HUFFMAN_ONLY, finishFlush: constants.Z_FULL_FLUSH };
  const block = deflateRawSync(Buffer.alloc(24), flushed);
  const blocks = (count) => Buffer.concat([Buffer.alloc(count * block.length, block), deflateRawSync("")]);
  expect(inflate(blocks(MAX_CODED_BLOCKS), 24 * MAX_CODED_BLOCKS)).toHaveLength(24 * MAX_CODED_BLOCKS);
  expect(() => inflate(blocks(MAX_CODED_BLOCKS + 1), 2 ** 27)).toThrow("limit of 250000 deflate blocks");
});
