import { printable } from "@gridcade/diagnostics";
import type { Find, Result } from "./fuzz.js";
import { LOADING } from "./job.js";

const count = (value: number): string => Math.round(value).toLocaleString("en");

export function describeResult(name: string, seed: string, result: Result): string {
  const { tried, planned, finds, megabytes, seconds } = result;
  const verdict = finds.length === 0 ? "clean" : `${finds.length} FOUND`;
  const inputs = tried < planned ? `stopped after ${count(tried)} of ${count(planned)}` : count(tried);
  const outcomes = Object.entries(result.outcomes).sort(([, a], [, b]) => b - a);
  return [
    `${name}: ${verdict}; ${inputs} inputs, seed ${seed}, ${count(seconds)} s of CPU, peak ${count(megabytes)} MB`,
    `  ${outcomes.map(([word, times]) => `${printable(word)} ${count(times)}`).join(", ")}`,
    ...finds.flatMap((find) => describeFind(name, seed, find)),
  ].join("\n");
}

function describeFind(name: string, seed: string, { kind, index, message, count: times, savedAs }: Find): string[] {
  const lines = message.split("\n").map((line) => `    ${printable(line.slice(0, 300))}`);
  if (index === LOADING) return [`  ${kind} while the target loaded`, ...lines];
  return [
    `  ${kind} at input ${index}${times > 1 ? `, and ${count(times - 1)} more like it` : ""}`,
    ...lines.slice(0, 12),
    `    again: pnpm fuzz ${name} --seed ${seed} --from ${index} --runs 1`,
    ...(savedAs ? [`    input: ${savedAs}`] : []),
  ];
}
