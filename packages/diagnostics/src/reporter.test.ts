import { expect, test } from "vitest";
import { createReporter } from "./index.js";

function flood(warnings, errors) {
  const reporter = createReporter("x".repeat(1000));
  for (let at = 0; at < warnings + errors; at++) {
    reporter.report({ severity: at < warnings ? "warning" : "error", code: "c", message: "m", start: at, end: at + 1 });
  }
  return reporter.finish();
}

test("100 diagnostics are all shown", () => {
  expect(flood(0, 100).map(({ code }) => code)).toEqual(Array(100).fill("c"));
});

test("past 100, the rest are counted", () => {
  const diagnostics = flood(0, 250);
  expect(diagnostics).toHaveLength(101);
  expect(diagnostics[100]).toMatchObject({
    severity: "error",
    message: "150 more problems are not shown",
    column: 101,
  });
});

test("warnings never crowd out an error", () => {
  const diagnostics = flood(300, 2);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toHaveLength(2);
  expect(diagnostics[100]).toMatchObject({ severity: "warning", code: "too-many-diagnostics" });
});

test("a range may span lines, or sit at the end of the text", () => {
  const reporter = createReporter("ab\ncd\n");
  reporter.report({ severity: "error", code: "end", message: "m", start: 6, end: 6 });
  reporter.report({ severity: "error", code: "span", message: "m", start: 1, end: 4 });
  expect(reporter.finish()).toMatchObject([
    { code: "span", line: 1, column: 2, endLine: 2, endColumn: 2 },
    { code: "end", line: 3, column: 1, endLine: 3, endColumn: 1 },
  ]);
});

test("severities regrade warnings before the list is cut, and leave errors alone", () => {
  const reporter = createReporter("", { noise: "off", odd: "error", broken: "off" });
  const report = (severity, code) => reporter.report({ severity, code, message: "", start: 0, end: 0 });
  for (let count = 0; count < 200; count++) report("warning", "noise");
  report("warning", "odd");
  report("warning", "constructor");
  report("error", "broken");
  expect(reporter.finish().map(({ severity, code }) => `${severity} ${code}`)).toEqual([
    "error odd",
    "error broken",
    "warning constructor",
  ]);
  expect(reporter.errorCount).toBe(1);
});
