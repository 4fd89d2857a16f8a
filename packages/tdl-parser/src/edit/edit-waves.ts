import { writeSpawn, writeWave } from "../field-values.js";
import type { Spawn } from "../level.js";
import type { Outline } from "../outline.js";
import { plainDecimal } from "../plain-decimal.js";
import type { Span } from "../syntax/span.js";
import { editList } from "./edit-list.js";
import type { Rewriter } from "./rewriter.js";

type WrittenWave = Outline["waves"][number];

function sameSpawn(a: Spawn, b?: Spawn): boolean {
  return a.id === b?.id && a.delay === b.delay;
}

function sameWave({ spawns }: WrittenWave, wave: readonly Spawn[] = []): boolean {
  return spawns.length === wave.length && spawns.every((spawn, index) => sameSpawn(spawn, wave[index]));
}

export function editWaves(rewriter: Rewriter, written: readonly WrittenWave[], waves: readonly Spawn[][]): void {
  if (written.length === waves.length && swapWaves(rewriter, written, waves)) return;
  editList<WrittenWave, readonly Spawn[]>(rewriter, written, waves, {
    separator: ";",
    same: sameWave,
    write: writeWave,
    change: ({ spawns }, wave) =>
      editList<Span & Spawn, Spawn>(rewriter, spawns, wave, {
        separator: "_",
        same: sameSpawn,
        write: writeSpawn,
        change: (span, { id, delay }) => rewriter.renumber(span, [String(id), plainDecimal(delay)]),
      }),
    append(after, texts) {
      const indent = rewriter.indentOf(after) ?? (written[1] && rewriter.indentOf(written[1]));
      const remark = remarkBeside(rewriter, after);
      if (indent === undefined || !remark) return false;
      const separated = remark.start > after.end;
      if (!separated) rewriter.insert(after.end, ";");
      const lines = texts.map((text) => rewriter.lineBreak + indent + text);
      rewriter.insert(remark.end, lines.join(";") + (separated ? ";" : ""));
      return true;
    },
  });
}

/** Two waves that change places take their spelling and their comments with them. False for any other change. */
function swapWaves(rewriter: Rewriter, written: readonly WrittenWave[], waves: readonly Spawn[][]): boolean {
  const changed = written.flatMap((wave, index) => (sameWave(wave, waves[index]) ? [] : [{ wave, now: waves[index] }]));
  const [a, b] = changed;
  if (!a || !b || changed.length > 2 || !sameWave(a.wave, b.now) || !sameWave(b.wave, a.now)) return false;
  rewriter.swap(a.wave, b.wave);
  for (const remarkOf of [remarkBeside, remarksAbove]) {
    const [first, second] = [remarkOf(rewriter, a.wave), remarkOf(rewriter, b.wave)];
    if (first && second) rewriter.swap(first, second);
  }
  return true;
}

/** The place for a comment after a wave and its ";", if nothing else follows on the line. */
function remarkBeside(rewriter: Rewriter, wave: Span): Span | undefined {
  const { end } = rewriter.lineAt(wave.end);
  const rest = rewriter.readBare({ start: wave.end, end }).trimEnd();
  return /^\s*;?$/.test(rest) ? { start: wave.end + rest.length, end } : undefined;
}

/** The lines of comment just above a wave that starts its line. */
function remarksAbove(rewriter: Rewriter, wave: Span): Span | undefined {
  if (rewriter.indentOf(wave) === undefined) return undefined;
  const end = rewriter.lineAt(wave.start).start;
  let start = end;
  for (;;) {
    const line = rewriter.lineAt(start - (rewriter.read({ start: start - 2, end: start }) === "\r\n" ? 2 : 1));
    if (!rewriter.read(line).trimStart().startsWith("#")) return { start, end };
    start = line.start;
  }
}
