import type { Verdict } from "@gridcade/playtest";
import { plural } from "../plural.js";
import { adviceOf, fails, titleOf } from "../reports/file-report.js";
import { annotation } from "../reports/github.js";
import { toJson } from "../reports/json.js";
import { loggable } from "../reports/log-text.js";
import { framesOf } from "../reports/text.js";
import { isWon, type LevelResult, type Play, type Table } from "./result.js";

/** The text is for people, so a long table loses its middle. The JSON has every row. */
const MOST_ROWS = 40;

export interface Report {
  /** Written as soon as a level has been played. */
  level(result: LevelResult): string;
  end(results: readonly LevelResult[]): string;
}

/** A reason may quote a game's own words. */
function verdictOf(path: string, { message }: Play): string {
  return `${loggable(path)}: ${loggable(message)}`;
}

function ratingOf({ rating }: Play): string | undefined {
  return rating && `difficulty ${rating.difficulty} of 5, with ${Math.round(100 * rating.spare)} % to spare`;
}

function columns({ head, rows: body }: Table): string[] {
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
  const { play, replay } = result;
  const frames = framesOf(result, process.stdout);
  if (!play) return frames;
  const lines = [
    verdictOf(titleOf(result), play),
    ...(play.rating ? [`  rating: ${ratingOf(play)}`] : []),
    ...(replay === undefined ? [] : [`  replay: ${loggable(replay)}`]),
    ...(play.tables ?? []).flatMap(columns),
  ];
  return `${lines.join("\n")}\n\n${frames}`;
}

function summaryOf(results: readonly LevelResult[]): string {
  const count = (verdict: Verdict | undefined): number =>
    results.filter(({ play }) => play?.verdict === verdict).length;
  const counts = {
    won: count("won"),
    "with no win found": count("no-win"),
    "that cannot be won": count("unwinnable"),
    "with errors": count(undefined),
  };
  const parts = Object.entries(counts).flatMap(([words, count]) => (count > 0 ? [`${count} ${words}`] : []));
  return `${plural(results.length, "level")}: ${parts.join(", ")}\n`;
}

function annotationsOf(result: LevelResult): string {
  const { path, play, diagnostics } = result;
  const faults = diagnostics.map((found) =>
    annotation({ ...found, path: found.file ?? path, title: found.code, message: adviceOf(found) }),
  );
  if (!play) return faults.join("");
  const { place } = play;
  const message = result.levelName === undefined ? play.message : `${result.levelName}: ${play.message}`;
  const title = play.verdict === "unwinnable" ? "cannot be won" : "no win found";
  // A win is a plain line of the log: a pull request should be marked only where it needs work.
  const verdict = isWon(result)
    ? `${[verdictOf(titleOf(result), play), ratingOf(play) ?? []].flat().join("; ")}\n`
    : annotation({ severity: "error", path, ...place, title, message });
  return verdict + faults.join("");
}

function entryOf(result: LevelResult): object {
  const { path, levelName: level, play, gameFailed, replay, diagnostics } = result;
  if (play) {
    const { verdict, message, rating, facts } = play;
    return {
      path,
      level,
      won: isWon(result),
      outcome: verdict,
      verdict,
      message,
      rating,
      ...facts,
      replay,
      diagnostics,
    };
  }
  const [outcome, message] = gameFailed
    ? ["error", diagnostics.findLast(fails)?.message]
    : ["invalid", "the level has errors, and was not played"];
  return { path, level, won: false, outcome, message, diagnostics };
}

export const REPORTS: Readonly<Record<"text" | "json" | "github", Report>> = {
  text: { level: textOf, end: summaryOf },
  github: { level: annotationsOf, end: summaryOf },
  json: { level: () => "", end: (results) => toJson({ won: results.every(isWon), files: results.map(entryOf) }) },
};
