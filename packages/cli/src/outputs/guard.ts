// Every file that a command writes goes through here.
import { type BigIntStats, fstatSync, statSync, writeFileSync } from "node:fs";
import type { Diagnostic } from "@gridcade/diagnostics";
import { UsageError } from "../exit.js";
import { causeOf, readFile, STANDARD_INPUT } from "../files/read-file.js";
import { writeFile } from "./write-file.js";

/** No output of ours is larger, so the rest of a file that is need not be read. */
const MAX_OUTPUT_BYTES = 128 * 1024 * 1024;

export interface Output {
  readonly path: string;
  readonly data: Uint8Array;
  /** What would be lost with the file that is there; nothing if it may go. It is not asked of an empty file. */
  lossOf(old: Uint8Array): string | undefined;
}

/** The same through any link and any spelling. Only plain files have one. */
function identityOf(file: string | typeof STANDARD_INPUT): string | undefined {
  let stats: BigIntStats;
  try {
    stats = file === STANDARD_INPUT ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

export function isSameFile(one: string, other: string): boolean {
  const identity = identityOf(one);
  return identity !== undefined && identity === identityOf(other);
}

/** @throws UsageError if an output is one of the inputs, which not even `--force` replaces. */
export function spareInputs(inputs: readonly (string | typeof STANDARD_INPUT)[], outputs: readonly string[]): void {
  const read = new Set(inputs.flatMap((input) => identityOf(input) ?? []));
  const clash = outputs.find((output) => read.has(identityOf(output) ?? ""));
  if (clash !== undefined) throw new UsageError(`${clash}: the command reads this file; name another`);
}

function refusal(loss: string, hint: string): Diagnostic {
  return { severity: "error", code: "would-overwrite", message: `the file is left as it is: ${loss}`, hint };
}

const CHANGED = refusal("it changed while the command worked", "run the command again");

async function replace(
  path: string,
  data: Uint8Array,
  faultOf?: (old: Uint8Array | undefined) => Diagnostic | undefined,
): Promise<Diagnostic | undefined> {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device cannot be replaced, only written to.
    if (stats && !stats.isFile()) return void writeFileSync(path, data);
    const look = (): Uint8Array | Diagnostic | undefined =>
      faultOf && statSync(path, { throwIfNoEntry: false }) && readFile(path, MAX_OUTPUT_BYTES);
    const old = look();
    if (old && !(old instanceof Uint8Array)) return old;
    const unchanged = (now = look()): boolean =>
      now instanceof Uint8Array && old ? Buffer.compare(now, old) === 0 : now === old;
    return faultOf?.(old) ?? ((await writeFile(path, data, stats, unchanged)) ? undefined : CHANGED);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code) throw error;
    return { severity: "error", code: "unwritable", message: `the file cannot be written: ${causeOf(error)}` };
  }
}

/** Writes an output, unless that would lose something and it is not forced. Gives the fault if there is one. */
export function writeOutput({ path, data, lossOf }: Output, force = false): Promise<Diagnostic | undefined> {
  if (force) return replace(path, data);
  return replace(path, data, (old) => {
    const loss = old?.length ? lossOf(old) : undefined;
    return loss === undefined ? undefined : refusal(loss, "name another output, or add --force to replace it");
  });
}

/** Puts another form of an input in its place, if the file still holds what was `read`. */
export function rewriteInput(path: string, read: Uint8Array, data: Uint8Array): Promise<Diagnostic | undefined> {
  return replace(path, data, (old) => (old && Buffer.compare(old, read) === 0 ? undefined : CHANGED));
}
