import { printable } from "@gridcade/diagnostics";

export const EXIT = { fine: 0, failed: 1, usage: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Wrong usage, or nothing to read. */
export class UsageError extends Error {
  constructor(message: string) {
    super(printable(message));
  }
}
