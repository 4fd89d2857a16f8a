import { expect, test } from "vitest";
import { encodeReplay, MAX_REPLAY_BYTES, parseReplay } from "../index.js";
import { RIGHT, recordDrifter } from "../testing/drifter.js";
import { excessOf } from "./bulk.js";

const replay = recordDrifter().replay();
const file = (changes) => JSON.stringify({ ...replay, ...changes });
const lasting = (ticks, hashEvery) =>
  file({ ticks, hashEvery, hashes: Array(Math.ceil(ticks / hashEvery) + 1).fill("") });
const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));

test.each([
  ["bytes", MAX_REPLAY_BYTES, (size) => file({}).padEnd(size), "limit of 64 MiB"],
  ["ticks", 10_368_000, (ticks) => lasting(ticks, 3600), "limit of 10368000 ticks"],
  ["ticks between hashes", 3600, (every) => lasting(200, every), "not from 1 to 3600"],
  ["commands a tick", 1000, (count) => file({ commands: [[7, 1, Array(count).fill(RIGHT)]] }), "tick 7 has more"],
  ["nesting", 100, (depth) => file({ setup: nested(depth - 1) }), "deeper than the limit of 100"],
])("%s: %i is read, and one more is refused", (_, limit, make, message) => {
  expect(parseReplay(make(limit)).diagnostics).toEqual([]);
  expect(parseReplay(make(limit + 1)).diagnostics[0].message).toContain(message);
});

test("values are counted before they are parsed, and what is inside a text is not", () => {
  const list = (length) => `[${"0,".repeat(length - 1)}0]`;
  expect(excessOf(list(6_000_000))).toBeUndefined();
  expect(excessOf(list(6_000_001))).toContain("limit of 6000000 values");
  expect(excessOf(JSON.stringify([`\\"${"[".repeat(200)}`]))).toBeUndefined();
  expect(parseReplay(file({ setup: Array(6_000_000).fill(0) })).diagnostics[0].code).toBe("replay-too-large");
});

test("a replay that was opened can be saved again, whatever its keys", () => {
  const opened = parseReplay(file({ 'a "note"\n': 1 })).replay;
  expect(parseReplay(encodeReplay(opened)).replay).toEqual(opened);
});

test("a seed too large for a number is refused, as it would be saved as null", () => {
  expect(parseReplay(file({ seed: 12345 }).replace("12345", "1e999")).diagnostics[0].message).toContain('"seed"');
});
