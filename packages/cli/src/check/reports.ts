import { relative } from "node:path";
import { sourceAt } from "../game/code-place.js";
import { plural } from "../plural.js";
import { print } from "../print.js";
import { type FileReport, fails, titleOf } from "../reports/file-report.js";
import { type ReportFormat, writeReport } from "../reports/index.js";
import { toJson } from "../reports/json.js";
import { loggable } from "../reports/log-text.js";
import { framesOf, problemsOf } from "../reports/text.js";
import type { CheckedLevel, Found } from "./result.js";

/** The text is for people. The JSON and the replay have every input. */
const MOST_INPUTS = 12;
const LONGEST_INPUT = 200;

function inputsOf({ commands = [] }: Found): string[] {
  const lines = commands.slice(0, MOST_INPUTS).map(([first, count, given]) => {
    const ticks = count === 1 ? `tick ${first}` : `ticks ${first} to ${first + count - 1}`;
    const shown = given.map(({ seat, ...command }) => JSON.stringify(seat === 0 ? command : { seat, ...command }));
    return `${ticks}: ${shown.join(" ").slice(0, LONGEST_INPUT)}`;
  });
  return commands.length > MOST_INPUTS ? [...lines, `and ${commands.length - MOST_INPUTS} more`] : lines;
}

function playOf(path: string, { seed, commands = [] }: Found): string {
  return `on ${path}, with seed ${JSON.stringify(seed)} and ${commands.length > 0 ? "these inputs:" : "no input"}`;
}

/** In the game's code where the place is known, and otherwise in the level. */
function placed(level: CheckedLevel, found: Found): FileReport {
  if (!found.place) return { ...level, diagnostics: [found] };
  const { file, ...range } = found.place;
  return { path: relative(".", file), source: sourceAt(file), diagnostics: [{ ...found, ...range }] };
}

/** A fault of the rules is met on most levels, and is told once. */
function textOf(levels: readonly CheckedLevel[]): string {
  const faults = new Map<unknown, { level: CheckedLevel; found: Found; others: Set<string> }>();
  for (const level of levels) {
    for (const found of level.diagnostics) {
      const { severity, code, member, place, commands } = found;
      const key = commands && place ? JSON.stringify([severity, code, member, place]) : found;
      const first = faults.get(key);
      if (first && first.level !== level) first.others.add(titleOf(level));
      else faults.set(first ? found : key, { level, found, others: new Set() });
    }
  }
  const texts = [...faults.values()].map(({ level, found, others }) => {
    const lines = [
      ...(found.commands ? [`  ${loggable(playOf(titleOf(level), found))}`] : []),
      ...inputsOf(found).map((line) => `    ${loggable(line)}`),
      ...(found.replay === undefined ? [] : [`  replay: ${loggable(found.replay)}`]),
      ...(others.size > 0 ? [`  also on ${[...others].map(loggable).join(", ")}`] : []),
    ];
    return `${[framesOf(placed(level, found), process.stdout).trimEnd(), ...lines].join("\n")}\n\n`;
  });
  return texts.join("");
}

/** For a format with one line a finding. */
function withPlay(path: string, found: Found): Found {
  if (!found.commands) return found;
  return { ...found, message: `${found.message}; ${playOf(path, found)} ${inputsOf(found).join("; ")}`.trimEnd() };
}

function entryOf({ path, levelName }: CheckedLevel, { place, ...found }: Found): object {
  return { ...found, path, level: levelName, source: place && `${relative(".", place.file)}:${place.line}` };
}

export const isSound = ({ diagnostics }: CheckedLevel): boolean => !diagnostics.some(fails);

export async function writeCheckReport(format: ReportFormat, levels: readonly CheckedLevel[]): Promise<void> {
  const summary = `${plural(levels.length, "level")} checked: ${problemsOf(levels)}`;
  if (format === "text") return print(`${textOf(levels)}${summary}\n`);
  if (format === "json") {
    const diagnostics = levels.flatMap((level) => level.diagnostics.map((found) => entryOf(level, found)));
    const files = levels.map((level) => ({
      path: level.path,
      level: level.levelName,
      ok: isSound(level),
      spent: level.spent,
    }));
    return print(toJson({ ok: levels.every(isSound), diagnostics, files }));
  }
  const files = levels.flatMap((level): FileReport[] => {
    const diagnostics = level.diagnostics.map((found) => withPlay(titleOf(level), found));
    // A level is one of JUnit's test cases, and a code host marks a line.
    return format === "junit" ? [{ ...level, diagnostics }] : diagnostics.map((found) => placed(level, found));
  });
  return writeReport(format, { command: "check", files, summary });
}
