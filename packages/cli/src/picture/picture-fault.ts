import type { Diagnostic } from "@gridcade/diagnostics";

/** What stops a picture while it is being drawn, and is its level's fault. */
export class PictureFault extends Error {
  readonly diagnostic: Diagnostic;

  constructor(code: string, message: string, hint?: string) {
    super(message);
    this.diagnostic = { severity: "error", code, message, hint };
  }
}

/** Any other error is thrown on. */
export function faultOf(error: unknown): Diagnostic {
  if (error instanceof PictureFault) return error.diagnostic;
  throw error;
}
