export { type FormatOptions, formatDiagnostics } from "./code-frame.js";
export type { Diagnostic } from "./diagnostic.js";
export { printable } from "./printable.js";
export { createReporter, type Finding, type Reporter, type Severities } from "./reporter.js";
