import type { Details } from "@gridcade/game-tower-defense/bot";
import type { Progress } from "@gridcade/playtest";
import { loggable } from "../reports/log-text.js";

const REDRAW_MS = 100;
const LINES_PER_LEVEL = 4;
const CLEAR_LINE = "\r\x1b[K";

export interface ProgressLine {
  update(progress: Progress<Details>, waveCount: number): void;
  end(): void;
}

/** One line that is redrawn on a terminal. In a log, a line as the level begins and at each quarter of the budget. */
export function showProgress(stream: NodeJS.WriteStream, path: string, place: number, levels: number): ProgressLine {
  const count = levels > 1 ? `[${place}/${levels}] ` : "";
  const name = loggable(path);
  const live = stream.isTTY;
  let drawnAt = Number.NEGATIVE_INFINITY;
  let lines = 1;
  // With no wrapping, a long name cannot spill onto a line that would not be cleared.
  const draw = (text: string): unknown => stream.write(live ? `${CLEAR_LINE}\x1b[?7l${text}\x1b[?7h` : `${text}\n`);
  draw(`${count}playing ${name}`);
  return {
    update({ spent: simulations, budget, details }, waveCount) {
      const wave = details?.wave ?? 0;
      const quarter = Math.floor((simulations * LINES_PER_LEVEL) / budget);
      if (live ? performance.now() - drawnAt < REDRAW_MS : quarter < lines || simulations === budget) return;
      [drawnAt, lines] = [performance.now(), quarter + 1];
      draw(`${count}wave ${wave + 1} of ${waveCount} reached, ${simulations} of ${budget} simulations: ${name}`);
    },
    end() {
      if (live) stream.write(CLEAR_LINE);
    },
  };
}
