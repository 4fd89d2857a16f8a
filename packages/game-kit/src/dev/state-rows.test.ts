import { expect, test } from "vitest";
import { MOST_ROWS, rowsOf, summaryOf } from "./state-rows.js";

test("a million cells are reached through ranges, a hundred rows at a time", () => {
  const cells = new Uint8Array(1_000_000);
  cells[999_999] = 7;
  let row = { value: cells };
  const labels = [];
  while (typeof row.value === "object") {
    const rows = rowsOf(row.value);
    expect(rows.length).toBeLessThanOrEqual(MOST_ROWS);
    row = rows.at(-1);
    labels.push(row.label);
  }
  expect([labels, row.value]).toEqual([["990000 … 999999", "999900 … 999999", "999999"], 7]);
});

test("maps and sets have rows", () => {
  expect(rowsOf(new Map([["a", 1]]))).toEqual([{ label: '"a"', value: 1 }]);
  expect(rowsOf(new Set(["a"]))).toEqual([{ label: "0", value: "a" }]);
});

test.each([
  [
    { x: 1 / 3, to: { x: 1 }, path: [1, 2], name: "a\n", more: 1, yet: 2 },
    '{x: 0.33, to: {…}, path: Array(2), name: "a\\n", …}',
  ],
  [0.1 + 0.2, "0.30000000000000004"],
  ["x".repeat(1000), `"${"x".repeat(200)}"…`],
  [Object.create(null), "{}"],
  [undefined, "undefined"],
])("a value is summed up on one line: %#", (value, line) => {
  expect(summaryOf(value)).toBe(line);
});
