import { printable } from "@gridcade/diagnostics";

/** A name for a line of a log. GitHub and Azure take `##[` and `##vso[` for a command anywhere in one. */
export function loggable(name: string): string {
  return printable(name).replace(/##(?=(?:vso)?\[)/gi, "#\\u0023");
}
