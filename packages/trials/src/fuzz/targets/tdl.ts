import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { type Diagnostic, printable } from "@gridcade/diagnostics";
import { checkLevel } from "@gridcade/game-tower-defense/check";
import { chance, nextInt, pick, type Random } from "@gridcade/random";
import { decodeTdl, formatTdl, type Level, parseTdl } from "@gridcade/tdl-parser";
import { outlineTdl } from "@gridcade/tdl-parser/internal";
import { mutateBytes, mutateText } from "../mutate/index.js";
import { filesIn, type Target } from "../target.js";

type Source = string | Uint8Array;

const FILES = [...filesIn("fixtures/tdl", /\.tdl$/).values()];
const TEXTS = FILES.map((bytes) => decodeTdl(bytes));
const SOUND_TEXTS = TEXTS.filter((text) => parseTdl(text).level);
const WORDS = [
  ...["LIFE", "MONEY", "PATH", "PADDING", "WATER", "WAVES", "PLANTS", "MUSIC_PATH"].flatMap((key) => [
    key,
    `\n${key}=`,
  ]),
  ..."[]();,_=:#.+-eUDLRH\"'“”«»/\\",
  ...["(1,1)", "_(11, .5)", "(+2,1e-7)", "];[", "[(1,0.6000000000000001)];", "0R", "3l", " # note\n", "\n\n", "\n  "],
  ...["music/", ".wav", "../", "./"],
];
/** Walking a longer road takes as long as thousands of other inputs. */
const LONGEST_ROAD = 2000;

function generate(random: Random): Source {
  if (chance(random, 0.15)) return mutateBytes(random, pick(random, FILES), FILES);
  const text = pick(random, chance(random, 0.8) ? SOUND_TEXTS : TEXTS);
  if (chance(random, 0.6)) return mutateText(random, text, WORDS);
  // One word more, and nothing lost, is the change most likely to leave a level.
  const at = nextInt(random, 0, text.length);
  return text.slice(0, at) + pick(random, WORDS) + text.slice(at);
}

function checkDiagnostics(text: string, diagnostics: readonly Diagnostic[]): void {
  ok(diagnostics.length <= 101, "at most 100 diagnostics, and a count");
  const lines = text.split(/\r\n?|\n/);
  const inText = (line = 0, column = 0): boolean => column >= 1 && column <= (lines[line - 1]?.length ?? -1) + 1;
  for (const { code, message, hint = "", line = 0, column = 0, endLine = 0, endColumn = 0 } of diagnostics) {
    const ordered = endLine > line || (endLine === line && endColumn >= column);
    ok(inText(line, column) && inText(endLine, endColumn) && ordered, `the range of ${code} lies in the text`);
    equal(printable(message + hint), message + hint);
    for (const [word] of message.matchAll(/undefined|NaN|Expecting|\[object/g))
      ok(text.toLowerCase().includes(word.toLowerCase()), `${message} is in the author's terms`);
  }
}

function checkOutline(text: string, level: Level | undefined): void {
  const { fields, comments, titles, segments, waves } = outlineTdl(text);
  const spawns = waves.flatMap((wave) => wave.spawns);
  const parts = fields.flatMap(({ key, value }) => [key, value]);
  for (const { start, end } of [...parts, ...comments, ...titles, ...segments, ...waves, ...spawns])
    ok(start >= 0 && start <= end && end <= text.length, "a span lies in the text");
  if (!level) return;
  // Each monster, read again from its span by other means.
  const written = spawns.map(({ start, end }) => {
    const [id, delay] = text
      .slice(start, end)
      .replace(/#[^\r\n]*|[^\d.,eE+-]/g, "")
      .split(",");
    return { id: Number(id) + 0, delay: Number(delay) + 0 };
  });
  deepStrictEqual(written, level.waves.flat());
}

function checkFormat(text: string, level: Level): void {
  const formatted = formatTdl(level, { source: text });
  deepStrictEqual(parseTdl(formatted).level, level);
  equal(formatTdl(level, { source: formatted }), formatted);
  const [before, after] = [outlineTdl(text), outlineTdl(formatted)];
  equal(after.comments.length, before.comments.length + before.titles.length);
  equal(after.fields.length, before.fields.length);
}

function check(source: Source): string {
  const text = decodeTdl(source);
  const { level, diagnostics } = parseTdl(source);
  const error = diagnostics.find(({ severity }) => severity === "error");
  equal(level === undefined, error !== undefined, "there is a level exactly when there is no error");
  checkDiagnostics(text, diagnostics);
  checkOutline(text, level);
  if (!level) return error?.code ?? "";

  checkFormat(text, level);
  if (level.path.reduce((steps, { length }) => steps + length, 0) > LONGEST_ROAD) return "read";
  const checked = checkLevel(source, { portable: text.length % 2 === 0, hasMusic: () => false });
  deepStrictEqual(checked.level, level);
  checkDiagnostics(text, checked.diagnostics);
  return "read";
}

export const target: Target<Source> = { runs: 1_000_000, generate, check };
