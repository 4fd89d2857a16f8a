import { expect, test } from "vitest";
import { encodeWav, isBuiltWav } from "./wav.js";

const built = (): Buffer => Buffer.from(encodeWav(Float32Array.of(0, 0.5, -1, 7)));

test("a file is mono 16-bit PCM, signed, with samples out of range held at full scale", () => {
  const file = built();
  expect(file.toString("latin1")).toMatch(/^RIFF.{4}WAVEfmt .{20}LIST.{4}INFOISFT.{4}Gridcade asset-build\0/s);
  expect(file.readUInt32LE(4)).toBe(file.length - 8);
  expect([20, 22, 32, 34].map((at) => file.readUInt16LE(at))).toEqual([1, 1, 2, 16]);
  expect([24, 28].map((at) => file.readUInt32LE(at))).toEqual([32_000, 64_000]);
  const data = 44 + file.readUInt32LE(40);
  expect([file.toString("latin1", data, data + 4), file.readUInt32LE(data + 4)]).toEqual(["data", 8]);
  expect([8, 10, 12, 14].map((at) => file.readInt16LE(data + at))).toEqual([0, 16_384, -32_767, 32_767]);
});

test("a built file is known, wherever it lies in its buffer", () => {
  expect(isBuiltWav(built())).toBe(true);
  expect(isBuiltWav(Buffer.concat([Buffer.alloc(3), built()]).subarray(3))).toBe(true);
});

test("any other file is the user's", () => {
  const otherSoftware = built();
  otherSoftware.write("Recorder", otherSoftware.indexOf("Gridcade"));
  expect(isBuiltWav(otherSoftware)).toBe(false);
  expect(isBuiltWav(new Uint8Array())).toBe(false);
  expect(isBuiltWav(Buffer.from("Gridcade asset-build".repeat(20)))).toBe(false);
});

test("a built file that was edited is the user's, though it kept its tags", () => {
  expect(isBuiltWav(built().fill(1, built().length - 2))).toBe(false);
  expect(isBuiltWav(built().subarray(0, -2))).toBe(false);
});
