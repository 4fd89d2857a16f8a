import { expect, test } from "vitest";
import { createReporter, formatDiagnostics } from "./index.js";

function show(source, needle, options = {}) {
  const reporter = createReporter(source);
  const start = source.indexOf(needle);
  reporter.report({
    severity: "error",
    code: "bad",
    message: "it is bad",
    hint: "mend it",
    start,
    end: start + needle.length,
  });
  return formatDiagnostics(reporter.finish(), { path: "a.tdl", source, ...options })[0];
}

test.each(["\n", "\r\n", "\r"])("a frame underlines the range, with %j line ends", (end) => {
  expect(show(`LIFE=1${end}WAVES=[(1,0,5)]${end}`, "0,5")).toBe(
    ["a.tdl:2:11 error bad: it is bad", "  2 | WAVES=[(1,0,5)]", "    |           ^^^ mend it"].join("\n"),
  );
});

test("a long line is cut to a window around the fault", () => {
  const [, quote, marker] = show(`${"a".repeat(5000)}HERE${"b".repeat(5000)}`, "HERE").split("\n");
  expect(quote.length).toBeLessThan(110);
  expect(marker.indexOf("^^^^ ")).toBe(quote.indexOf("HERE"));
});

test("the carets stay under the fault after tabs, accents and wide letters", () => {
  expect(show("\te\u0301塔 X", "X").split("\n")[2]).toBe("    |      ^ mend it");
});

test("neither the path nor the source can add a line or a terminal command", () => {
  const text = show("\u001b[2J\u202e X", "X", { path: "a\nb\u001b.tdl" });
  expect(text.split("\n")).toHaveLength(3);
  expect(text).not.toContain("\u001b");
  expect(text).not.toContain("\u202e");
});

test("colour comes only when asked for", () => {
  expect(show("X", "X", { color: true })).toContain("\u001b[1;31merror bad\u001b[0m");
});

test("a diagnostic with no place has a heading and its hint", () => {
  const diagnostic = { severity: "warning", code: "odd", message: "it is odd", hint: "look" };
  expect(formatDiagnostics([diagnostic], { path: "a.ehm" })).toEqual(["a.ehm warning odd: it is odd\n  look"]);
});

test("bytes for a source, or no path, are the caller's mistake", () => {
  for (const options of [undefined, { path: "a", source: new Uint8Array() }])
    expect(() => formatDiagnostics([], options)).toThrow("takes { path, source }");
});
