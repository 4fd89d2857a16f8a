import { loggable } from "../reports/log-text.js";
import type { PlayOptions } from "./result.js";

const REDRAW_MS = 100;
const LINES_PER_LEVEL = 4;
const CLEAR_LINE = "\r\x1b[K";

export interface ProgressLine {
  readonly update: PlayOptions["onProgress"];
  end(): void;
}

/** One line that is redrawn on a terminal. In a log, a line as the level begins and at each quarter of the budget. */
export function showProgress(
  stream: NodeJS.WriteStream,
  verb: string,
  path: string,
  place: number,
  levels: number,
): ProgressLine {
  const count = levels > 1 ? `[${place}/${levels}] ` : "";
  const name = loggable(path);
  const live = stream.isTTY;
  let drawnAt = Number.NEGATIVE_INFINITY;
  let lines = 1;
  // With no wrapping, a long name cannot spill onto a line that would not be cleared.
  const draw = (text: string): unknown => stream.write(live ? `${CLEAR_LINE}\x1b[?7l${text}\x1b[?7h` : `${text}\n`);
  draw(`${count}${verb} ${name}`);
  return {
    update({ spent, budget }, unit, reached) {
      const quarter = Math.floor((spent * LINES_PER_LEVEL) / budget);
      if (live ? performance.now() - drawnAt < REDRAW_MS : !(quarter >= lines && spent < budget)) return;
      [drawnAt, lines] = [performance.now(), quarter + 1];
      draw(`${count}${reached ? `${reached}, ` : ""}${spent} of ${budget} ${unit}s: ${name}`);
    },
    end() {
      if (live) stream.write(CLEAR_LINE);
    },
  };
}
