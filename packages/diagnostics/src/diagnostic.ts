/** One fault in a file. Lines and columns count from 1, columns in UTF-16 units; a binary format has none. */
export interface Diagnostic {
  readonly severity: "error" | "warning";
  /** Stable across releases, such as `decimal-comma`. */
  readonly code: string;
  /** The cause, in the terms of the person who wrote the file. */
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
  readonly endLine?: number;
  /** One past the last column of the range. */
  readonly endColumn?: number;
  /** What to do about it, where that is obvious. */
  readonly hint?: string;
  /** Text that mends the fault when it replaces the range. */
  readonly fix?: string;
}
