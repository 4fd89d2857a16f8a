import { printable } from "@gridcade/diagnostics";
import { adviceOf, type FileReport, fails, placeOf, type Report, titleOf } from "./file-report.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** XML 1.0 cannot hold a control character or U+FFFE at all, even as a reference. */
function xml(text: string): string {
  return printable(text).replace(
    /[&<>"\ufffe\uffff]/g,
    (found) => ENTITIES[found] ?? `\\u${found.charCodeAt(0).toString(16)}`,
  );
}

/** A file is a test case. Warnings are its output, and fail it if it cannot be won, or they are more than were allowed. */
function testCase(
  { path, levelName, diagnostics }: FileReport,
  { command, warningsFail }: Report,
): { failed: boolean; text: string } {
  const open = `    <testcase classname="gridcade.${command}" name="${xml(titleOf({ path, levelName }))}" file="${xml(path)}"`;
  if (diagnostics.length === 0) return { failed: false, text: `${open}/>` };
  const lines = diagnostics
    .map((found) => xml(`${placeOf(path, found)} ${found.severity} ${found.code}: ${adviceOf(found)}`))
    .join("\n");
  const first = diagnostics.find(fails) ?? (warningsFail ? diagnostics[0] : undefined);
  const body = first
    ? `<failure type="${first.code}" message="${xml(first.message)}">${lines}</failure>`
    : `<system-out>${lines}</system-out>`;
  return { failed: first !== undefined, text: `${open}>\n      ${body}\n    </testcase>` };
}

export function junitReport(report: Report): string {
  const cases = report.files.map((file) => testCase(file, report));
  const failures = cases.filter(({ failed }) => failed).length;
  const counts = `name="gridcade ${report.command}" tests="${cases.length}" failures="${failures}" errors="0"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite ${counts}>`,
    ...cases.map(({ text }) => text),
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}
