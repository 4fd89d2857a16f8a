import type { Diagnostic } from "@gridcade/diagnostics";
import { parseTdl } from "@gridcade/tdl-parser";
import { MAX_SOURCE_BYTES } from "@gridcade/tdl-parser/internal";
import { encodingNamed } from "@gridcade/text-codec";
import { EXIT, type ExitCode, UsageError } from "../exit.js";
import { type InputOptions, type LevelInput, levelInputs, MAX_INPUT_BYTES } from "../files/level-inputs.js";
import { canonicalText } from "../formats/canonical-text.js";
import { sureText } from "../formats/sure-text.js";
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
  readonly encoding?: string;
}

interface Outcome extends FileReport {
  /** Absent when the file has errors. */
  readonly text?: string;
  /** What the file held, if that is not the text. */
  readonly outdated?: Uint8Array;
}

/** What the parser refuses before it reads a line, in any encoding. */
const NO_LEVEL = ["not-text", "file-too-large"];

export async function fmt(paths: string[], given: Options): Promise<ExitCode> {
  const options = { ...given, encoding: given.encoding === undefined ? undefined : knownEncoding(given.encoding) };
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

function knownEncoding(label: string): string {
  const name = encodingNamed(label);
  if (name) return name;
  throw new UsageError(`--encoding takes a label such as windows-1252, windows-1251 or shift_jis, not "${label}"`);
}

function formatInput({ path, read }: LevelInput, { portable, encoding }: Options): Outcome {
  const bytes = read(MAX_SOURCE_BYTES);
  if (!(bytes instanceof Uint8Array)) return { path, diagnostics: [bytes] };
  const { text: source, fault } = sureText(bytes, encoding);
  const text = canonicalText(bytes.length > MAX_SOURCE_BYTES ? bytes : source, portable);
  const failed = typeof text !== "string";
  if (failed && text.some(({ code }) => NO_LEVEL.includes(code)))
    return { path, diagnostics: text, source: source.includes("\0") ? undefined : source };
  // What could not be read does no harm in a comment that is dropped.
  if (fault && (failed || text.includes("\ufffd"))) return { path, diagnostics: [fault], source };
  if (failed) return { path, diagnostics: text, source };
  return { path, diagnostics: [], source, text, outdated: Buffer.from(text).equals(bytes) ? undefined : bytes };
}

/** An editor pipes each file through on saving, and takes whatever comes back. */
function passThrough({ path, read }: LevelInput): ExitCode {
  const bytes = read(MAX_INPUT_BYTES);
  if (bytes instanceof Uint8Array && bytes.length <= MAX_INPUT_BYTES) {
    print(bytes);
    return EXIT.fine;
  }
  const diagnostics = bytes instanceof Uint8Array ? parseTdl(bytes).diagnostics : [bytes];
  process.stderr.write(framesOf({ path, diagnostics }, process.stderr));
  return EXIT.failed;
}

function printOne(inputs: readonly LevelInput[], options: Options): ExitCode {
  const [input] = inputs;
  if (!input || inputs.length > 1)
    throw new UsageError(`standard output takes one level, and there are ${inputs.length}`);
  if (input.settings.ignored) return passThrough(input);
  const outcome = formatInput(input, options);
  process.stderr.write(framesOf(outcome, process.stderr));
  print(outcome.text ?? "");
  return outcome.text === undefined ? EXIT.failed : EXIT.fine;
}

/** Points at the first place that would change. */
function difference(source: string, text: string, { portable, encoding }: Options): Diagnostic {
  const hint = `run gridcade fmt${portable ? " --portable" : ""}${encoding ? ` --encoding ${encoding}` : ""}`;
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
