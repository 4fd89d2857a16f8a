import { writeSync } from "node:fs";

// Setting up `process.stdout` is a good part of a short run, so it waits until it is needed: for a console on Windows, which
// takes no UTF-8, or for a pipe that is full and does not block.
let stream: NodeJS.WriteStream | undefined;

/** A reader such as `head` may leave before the end. */
function unlessReaderLeft(error: unknown): void {
  if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
}

/** Writes a result to standard output. */
export function print(text: string): void {
  let rest = Buffer.from(text);
  try {
    while (!stream && process.platform !== "win32" && rest.length > 0) rest = rest.subarray(writeSync(1, rest));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") {
      unlessReaderLeft(error);
      return;
    }
  }
  if (rest.length === 0) return;
  stream ??= process.stdout.on("error", unlessReaderLeft);
  stream.write(rest);
}
