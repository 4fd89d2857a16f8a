import type { Place } from "./place.js";

/** A fault that ends a reading. It is thrown within the package, and leaves it as a diagnostic. */
export class Refusal<Code extends string = string> extends Error {
  constructor(
    readonly code: Code,
    message: string,
    readonly more: { readonly place?: Place; readonly hint?: string } = {},
  ) {
    super(message);
  }
}

/** The refusal that an error stands for. Any other error is a bug, and is thrown on. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  // The platform has its own limits: the depth of the stack, and the length of a string or an array.
  if (error instanceof RangeError) return new Refusal("past-limit", `too large: ${error.message}`);
  throw error;
}

/** A user's text, short enough for a message. */
export function quoted(text: unknown): string {
  const whole = typeof text === "object" ? "…" : String(text);
  return `"${whole.length > 200 ? `${whole.slice(0, 200)}…` : whole}"`;
}
