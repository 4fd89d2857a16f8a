import { fstatSync, writeFileSync } from "node:fs";
import { EXIT } from "./exit.js";
import { causeOf } from "./files/read-file.js";

/** Ends the command, unless the reader has only left before the end, as `head` does. */
export function failToPrint(error: unknown): void {
  if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
  process.stderr.write(`gridcade: standard output cannot be written: ${causeOf(error)}\n`);
  process.exit(EXIT.failed);
}

/** Writes a result to standard output. */
export function print(text: string | Uint8Array): void {
  try {
    // Node's stream for a file takes a short write, as on a full disk, for a whole one.
    if (fstatSync(1).isFile()) writeFileSync(1, text);
    else process.stdout.write(text);
  } catch (error) {
    failToPrint(error);
  }
}
