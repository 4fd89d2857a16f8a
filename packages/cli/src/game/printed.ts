import { printable } from "@gridcade/diagnostics";
import { withoutLogCommands } from "../reports/log-text.js";

/** A game that prints on each tick would otherwise fill the log, and slow the search. */
export const MOST_LINES = 50;
export const LONGEST_LINE = 500;

/** Shows on standard error the first lines that a game prints. */
export function showPrinted(): (text: string) => void {
  let lines = 0;
  const clear = process.stderr.isTTY ? "\r\x1b[K" : "";
  return (text) => {
    for (const line of text.replace(/\r?\n$/, "").split(/\r?\n/, MOST_LINES + 1)) {
      if (++lines > MOST_LINES + 1) return;
      const cut = line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
      const shown =
        lines > MOST_LINES
          ? `gridcade: the game prints more than ${MOST_LINES} lines, and the rest is not shown`
          : `game: ${withoutLogCommands(printable(cut.replaceAll("\t", " ")))}`;
      process.stderr.write(`${clear}${shown}\n`);
    }
  };
}
