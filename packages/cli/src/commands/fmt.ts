import type { Diagnostic } from "@gridcade/diagnostics";
import { decodeTdl } from "@gridcade/tdl-parser";
import { MAX_SOURCE_BYTES } from "@gridcade/tdl-parser/internal";
import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { type InputOptions, type LevelInput, levelInputs } from "../files/level-inputs.js";
import { canonicalText } from "../formats/canonical-text.js";
import { rewriteInput } from "../outputs/guard.js";
import { plural } from "../plural.js";
import { print } from "../print.js";
import type { FileReport } from "../reports/file-report.js";
import { type ReportFormat, writeReport } from "../reports/index.js";
import { framesOf } from "../reports/text.js";

interface Options extends InputOptions {
  readonly format: ReportFormat;
  readonly check?: boolean;
  readonly stdout?: boolean;
  readonly portable?: boolean;
}

interface Outcome extends FileReport {
  /** Absent when the file has errors. */
  readonly text?: string;
  /** What the file held, if that is not the text. */
  readonly outdated?: Uint8Array;
}

export async function fmt(paths: string[], options: Options): Promise<ExitCode> {
  const found = await levelInputs(paths, options);
  const inputs = found.filter(({ format }) => format === "tdl");
  if (inputs.length === 0 && found.length > 0)
    throw new UsageError("fmt formats .tdl levels, and there are only maps here");
  const piping = inputs.some(({ origin }) => origin === "stdin" || origin === "piped");
  if (!options.check && (options.stdout || piping)) return printOne(inputs, options);

  const files: FileReport[] = [];
  let [changes, failures] = [0, 0];
  for (const input of inputs.filter(({ settings }) => !settings.ignored)) {
    const { path, source, text, outdated, diagnostics } = formatInput(input, options);
    let fault: Diagnostic | undefined;
    if (outdated && text !== undefined)
      fault = options.check
        ? difference(source ?? "", text, options)
        : await rewriteInput(path, outdated, Buffer.from(text));
    if (text === undefined || (fault && !options.check)) failures++;
    else if (outdated) changes++;
    const all = fault ? [fault] : diagnostics;
    files.push({ path, diagnostics: all, source: all.length > 0 ? source : undefined });
  }
  const summary = [
    `${plural(changes, "file")} ${options.check ? "would be " : ""}reformatted`,
    `${files.length - changes - failures} already canonical`,
    ...(failures > 0 ? [`${failures} left alone because of errors`] : []),
  ].join(", ");
  await writeReport(options.format, { command: "fmt", files, summary });
  return files.some(({ diagnostics }) => diagnostics.length > 0) ? EXIT.failed : EXIT.fine;
}

function formatInput({ path, read, settings }: LevelInput, { portable }: Options): Outcome {
  const bytes = read(MAX_SOURCE_BYTES);
  if (!(bytes instanceof Uint8Array)) return { path, diagnostics: [bytes] };
  const source = decodeTdl(bytes);
  // An editor pipes each file through on saving, and takes whatever comes back.
  const text = settings.ignored ? source : canonicalText(bytes, portable);
  if (typeof text === "string")
    return { path, diagnostics: [], source, text, outdated: Buffer.from(text).equals(bytes) ? undefined : bytes };
  return { path, diagnostics: text, source: source.includes("\0") ? undefined : source };
}

function printOne(inputs: readonly LevelInput[], options: Options): ExitCode {
  const [input] = inputs;
  if (!input || inputs.length > 1)
    throw new UsageError(`standard output takes one level, and there are ${inputs.length}`);
  const outcome = formatInput(input, options);
  process.stderr.write(framesOf(outcome, process.stderr));
  print(outcome.text ?? "");
  return outcome.text === undefined ? EXIT.failed : EXIT.fine;
}

/** Points at the first place that would change. */
function difference(source: string, text: string, { portable }: Options): Diagnostic {
  const hint = `run gridcade fmt${portable ? " --portable" : ""}`;
  const lines = source.replace(/\r\n?/g, "\n");
  const base = { severity: "error", code: "not-formatted", hint } as const;
  if (lines === text) {
    const cause = source === text ? "plain UTF-8 with no byte order mark" : "LF line ends";
    return { ...base, message: `the canonical form has ${cause}`, line: 1, column: 1 };
  }
  let same = 0;
  while (lines[same] === text[same]) same++;
  const before = lines.slice(0, same).split("\n");
  const [line, column] = [before.length, (before.at(-1) as string).length + 1];
  const cause = same === lines.length ? "ends with a line break" : "differs from here on";
  return { ...base, message: `the canonical form ${cause}`, line, column, endLine: line, endColumn: column + 1 };
}
