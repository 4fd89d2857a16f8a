import { plural } from "../plural.js";
import { adviceOf } from "../reports/file-report.js";
import { annotation } from "../reports/github.js";
import { toJson } from "../reports/json.js";
import { loggable } from "../reports/log-text.js";
import { framesOf } from "../reports/text.js";
import { isWon, type LevelResult, type Play } from "./result.js";

/** The text is for people, so a long table loses its middle. The JSON has every row. */
const MOST_ROWS = 40;

export interface Report {
  /** Written as soon as a level has been played. */
  level(result: LevelResult): string;
  end(results: readonly LevelResult[]): string;
}

function verdictOf(play: Play): string {
  const { outcome, lives, startingLives, minLives, seconds } = play;
  const wave = `wave ${play.wave} of ${play.waveCount}`;
  const simulations = plural(play.simulations, "simulation");
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  switch (outcome) {
    case "won":
      return `won in ${clock} with ${lives} of ${startingLives} ${startingLives === 1 ? "life" : "lives"}, after ${simulations}`;
    case "leaked":
      if (minLives > 1)
        return `no win found in ${simulations}: the best attempt fell below ${minLives} lives in ${wave}`;
      return `no win found in ${simulations}: the best attempt fell in ${wave}`;
    case "too-long":
      return `no win found: ${wave} goes on past four hours of play, which is as long as the bot waits`;
    case "too-heavy":
      return `no win found: the budget of ${simulations} ran out in ${wave}, with the game still on; raise --budget`;
  }
}

function columns(head: readonly string[], body: readonly (readonly (string | number)[])[]): string[] {
  if (body.length === 0) return [];
  const long = body.length > MOST_ROWS;
  const rows = [head, ...(long ? [...body.slice(0, MOST_ROWS / 2), ...body.slice(-MOST_ROWS / 2)] : body)];
  const widths = head.map((_, at) => Math.max(...rows.map((row) => String(row[at]).length)));
  const pad = (cell: string | number, at: number): string =>
    String(cell)[typeof body[0]?.[at] === "number" ? "padStart" : "padEnd"](widths[at] ?? 0);
  const lines = rows.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd());
  if (long) lines.splice(1 + MOST_ROWS / 2, 0, `  and ${body.length - MOST_ROWS} more, then`);
  return ["", ...lines];
}

function textOf(result: LevelResult): string {
  const { path, play, replay } = result;
  const frames = framesOf(result, process.stdout);
  if (!play) return frames;
  const waves = play.waves.map(({ wave, lives, gold, spent }) => [wave, lives, gold, spent]);
  const build = play.build.map(({ kind, x, y, levels: { damage, rate, range, special }, targeting }) => [
    kind,
    x,
    y,
    damage,
    rate,
    range,
    special,
    targeting,
  ]);
  const lines = [
    `${loggable(path)}: ${verdictOf(play)}`,
    ...(replay === undefined ? [] : [`  replay: ${loggable(replay)}`]),
    ...columns(["wave", "lives", "gold", "in towers"], waves),
    ...columns(["tower", "x", "y", "damage", "rate", "range", "special", "target"], build),
  ];
  return `${lines.join("\n")}\n\n${frames}`;
}

function summaryOf(results: readonly LevelResult[]): string {
  const won = results.filter(isWon).length;
  const broken = results.filter(({ play }) => !play).length;
  const counts = { won, "with no win found": results.length - won - broken, "with errors": broken };
  const parts = Object.entries(counts).flatMap(([words, count]) => (count > 0 ? [`${count} ${words}`] : []));
  return `${plural(results.length, "level")}: ${parts.join(", ")}\n`;
}

function annotationsOf(result: LevelResult): string {
  const { path, play, place, diagnostics } = result;
  const faults = diagnostics.map((found) =>
    annotation({ ...found, path, title: found.code, message: adviceOf(found) }),
  );
  if (!play) return faults.join("");
  const message = verdictOf(play);
  // A win is a plain line of the log: a pull request should be marked only where it needs work.
  const verdict = isWon(result)
    ? `${loggable(path)}: ${message}\n`
    : annotation({ severity: "error", path, ...place, title: "no win found", message });
  return verdict + faults.join("");
}

function entryOf(result: LevelResult): object {
  const { path, play, replay, diagnostics } = result;
  const message = play ? verdictOf(play) : "the level has errors, and was not played";
  return { path, won: isWon(result), outcome: "invalid", message, ...play, replay, diagnostics };
}

export const REPORTS: Readonly<Record<"text" | "json" | "github", Report>> = {
  text: { level: textOf, end: summaryOf },
  github: { level: annotationsOf, end: summaryOf },
  json: { level: () => "", end: (results) => toJson({ won: results.every(isWon), files: results.map(entryOf) }) },
};
