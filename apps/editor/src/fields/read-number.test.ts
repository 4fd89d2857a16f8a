import fc from "fast-check";
import { expect, test } from "vitest";
import { readNumber, writeNumber } from "./read-number.js";

const WHOLE = { min: 0, max: 999_999 };
const DECIMAL = { ...WHOLE, decimal: true };
const [NO, UNSURE] = ["not-allowed", "ambiguous"];

// What is typed; then what it is as a whole number and as a decimal, in English and in French.
test.each([
  [" 500 ", 500, 500, 500, 500],
  ["10 000", 10_000, 10_000, 10_000, 10_000],
  ["1\u202f200,5", NO, 1200.5, NO, 1200.5],
  ["1,5", NO, 1.5, NO, 1.5],
  ["1.5", NO, 1.5, NO, 1.5],
  [",5", NO, 0.5, NO, 0.5],
  ["2,", 2, 2, 2, 2],
  ["0,005", NO, 0.005, NO, 0.005],
  ["1,500", 1500, UNSURE, UNSURE, 1.5],
  ["1.000", UNSURE, 1, UNSURE, 1],
  ["1e3", 1000, 1000, 1000, 1000],
  ...["", "1 5", "1,2,3", "-1", "1000000", "0x10", "Infinity", "5 s"].map((text) => [text, NO, NO, NO, NO]),
])("%j", (text, ...expected) => {
  const read = (language) => [WHOLE, DECIMAL].map((rule) => readNumber(text, rule, language));
  expect([...read("en"), ...read("fr")]).toEqual(expected);
});

test("a number that a field shows is read back as it was", () => {
  const numbers = fc.oneof(
    fc.double({ min: 0, max: 999_999, noNaN: true }),
    fc.nat(99_999).map((n) => n / 1000),
  );
  const readsBack = (value, language) => readNumber(writeNumber(value, language), DECIMAL, language) === value;
  fc.assert(fc.property(numbers, fc.constantFrom("en", "fr"), readsBack), { seed: 1 });
});
