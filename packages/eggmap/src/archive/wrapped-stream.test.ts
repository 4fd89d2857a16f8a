import { crc32, gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { BadStream, Inflater } from "./inflate.js";
import { unwrap } from "./wrapped-stream.js";

test("gzip with every optional field in its header opens, and no part of it does", () => {
  const plain = gzipSync("duck");
  const header = Buffer.concat([plain.subarray(0, 10).with(3, 2 | 4 | 8 | 16), Buffer.from("\x02\0abname\0comment\0")]);
  const sum = crc32(header);
  const whole = Buffer.concat([header, Buffer.of(sum, sum >> 8), plain.subarray(10)]);
  const open = (bytes) => unwrap(bytes, "gzip", 4, new Inflater());
  expect(Buffer.from(open(whole))).toEqual(gunzipSync(whole));
  for (let length = 0; length < whole.length - 8; length++)
    expect(() => open(whole.subarray(0, length))).toThrow(BadStream);
  expect(open(whole.subarray(0, -1))).toBeUndefined();
});
