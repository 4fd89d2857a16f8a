import { printable } from "@gridcade/diagnostics";

/** GitHub and Azure take `##[` and `##vso[` for a command anywhere in a line of a log. */
export function withoutLogCommands(text: string): string {
  return text.replace(/##(?=(?:vso)?\[)/gi, "#\\u0023");
}

/** A path that starts a line. A leading space would pass for a code frame; and a CI's log takes `::` for a command. */
export function leadingPath(path: string): string {
  return /^(?:\s|::)/.test(path) ? `./${path}` : path;
}

/** A file's name, safe anywhere in a line of a terminal or a log. */
export function loggable(path: string): string {
  return withoutLogCommands(printable(leadingPath(path)));
}
