import { printable } from "@gridcade/diagnostics";

export const EXIT = { fine: 0, failed: 1, usage: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Wrong usage, or nothing to read. `frames` are code frames that say more, and are already safe to print. */
export class UsageError extends Error {
  constructor(message: string, frames = "") {
    super(frames === "" ? printable(message) : `${printable(message)}\n\n${frames.trimEnd()}`);
  }
}
