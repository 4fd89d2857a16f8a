import fc from "fast-check";
import { expect, test } from "vitest";
import { wrapText } from "./wrap-text.js";

const count = (text) => [...new Intl.Segmenter().segment(text)].length;
const wrap = (text, columns) => wrapText(text, (line) => count(line) <= columns);

test.each([
  ["one two three four", 9, "one two|three|four"],
  ["one\r\n\n  two three", 7, "one||  two|three"],
  ['he said, "don\'t!" (twice)', 9, 'he said,|"don\'t!"|(twice)'],
  ["a well-known cat", 8, "a well-|known|cat"],
  ["heat is -12.5", 10, "heat is|-12.5"],
  ["bien joué\u00a0!", 9, "bien|joué\u00a0!"],
  ["go aaaaaaaaaaah no", 6, "go aaa|aaaaaa|aah no"],
  ["今日は晴れです。明日は「雨」です。", 7, "今日は晴れ|です。明日は|「雨」です。"],
  ["สวัสดีครับ", 5, "สวัสดี|ครับ"],
  ["👨‍👩‍👧👍🏽e\u0301", 0, "👨‍👩‍👧|👍🏽|e\u0301"],
  ["", 5, ""],
])("%j in %i columns", (text, columns, lines) => {
  expect(wrap(text, columns).join("|")).toBe(lines);
});

test("every line fits, and nothing but spaces is lost", () => {
  const text = fc.string({ unit: fc.constantFrom(..."aab  -,.\n語。「👍"), maxLength: 60, size: "max" });
  const property = fc.property(text, fc.integer({ min: 1, max: 12 }), (text, columns) => {
    const lines = wrap(text, columns);
    expect(lines.join("").replaceAll(" ", "")).toBe(text.replace(/\s/g, ""));
    for (const line of lines) expect(count(line.trim())).toBeLessThanOrEqual(columns);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
