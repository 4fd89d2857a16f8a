import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { zstdFrame, zstdOf } from "../../../testing/samples.js";
import { PACKED_CELLS } from "../../../testing/zstd/cells.js";
import { BadStream, BlockBudget, TooLong } from "../stream.js";
import { unzstd } from "./unzstd.js";

const fileOf = (name) => readFileSync(new URL(`../../../testing/zstd/${name}`, import.meta.url));
const unpack = (packed, size) => Buffer.from(unzstd(packed, size, new BlockBudget()));

test.each(Object.keys(PACKED_CELLS))("%s comes back, and is refused with a byte less of room or of itself", (name) => {
  const cells = PACKED_CELLS[name];
  expect(unpack(fileOf(name), cells.length).equals(cells)).toBe(true);
  expect(() => unpack(fileOf(name), cells.length - 1)).toThrow(TooLong);
  expect(() => unpack(fileOf(name).subarray(0, -1), cells.length)).toThrow("cut short");
});

test("frames follow one another, and one that is to be skipped is", () => {
  const skipped = Buffer.of(0x53, 0x2a, 0x4d, 0x18, 2, 0, 0, 0, 9, 9);
  expect([...unpack(Buffer.concat([zstdOf([1, 2]), skipped, zstdFrame([[1, 3, [7]]])]), 5)]).toEqual([1, 2, 7, 7, 7]);
});

test("a block of 11 bytes that asks for 6 billion stops at the first repeat past the room", () => {
  const repeats = [0, 255, 255, 255, 0x54, 0, 0, 52, 0, 0, 1];
  expect(() =>
    unpack(
      zstdFrame([
        [1, 8, [7]],
        [2, repeats.length, repeats],
      ]),
      1000,
    ),
  ).toThrow(TooLong);
});

test("damaged data gives bytes or a cause, and nothing else", () => {
  const name = fc.constantFrom("few-1.zst", "noise-3.zst", "sparse--fast.zst");
  const property = fc.property(name, fc.nat(), fc.nat(255), (chosen, at, byte) => {
    const [packed, { length }] = [fileOf(chosen), PACKED_CELLS[chosen]];
    packed[at % packed.length] = byte;
    try {
      return unpack(packed, length).length <= length;
    } catch (error) {
      return error instanceof BadStream;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
