import { mkdtempSync, readdirSync, rmdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { printable } from "@gridcade/diagnostics";
import { fuzz } from "./fuzz.js";
import { describeResult } from "./report.js";
import { findTargets } from "./target.js";

const targets = findTargets();
const USAGE = `usage: pnpm fuzz [target…] [--runs N] [--seed S] [--from INDEX]\ntargets: ${[...targets.keys()].join(", ")}`;

function whole(name: string, text: string | undefined, min: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text) && Number(text) >= min) return Number(text);
  throw new Error(`--${name} takes a whole number from ${min} to 999999999, not "${text}"`);
}

function readArguments(): { names: string[]; seed: string; runs?: number; from?: number; help?: boolean } {
  const text = { type: "string" } as const;
  const options = { runs: text, seed: text, from: text, help: { type: "boolean", short: "h" } } as const;
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !targets.has(name));
    if (unknown !== undefined) throw new Error(`there is no target "${unknown}"`);
    return {
      names: positionals.length > 0 ? positionals : [...targets.keys()],
      seed: values.seed ?? "1",
      runs: whole("runs", values.runs, 1),
      from: whole("from", values.from, 0),
      help: values.help,
    };
  } catch (error) {
    console.error(`${printable((error as Error).message)}\n${USAGE}`);
    process.exit(2);
  }
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

const { names, help, ...options } = readArguments();
if (help) console.log(USAGE);
else {
  const folder = mkdtempSync(join(tmpdir(), "gridcade-fuzz-"));
  for (const name of names) {
    const result = await fuzz(targets.get(name) as string, {
      ...options,
      saveIn: join(folder, name),
      onProgress: (tried, of) => showProgress(`${name}: ${tried} of ${of}`),
    });
    showProgress("");
    console.log(describeResult(name, options.seed, result));
    if (result.finds.length > 0) process.exitCode = 1;
  }
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}
