import { cpus } from "node:os";
import { type Figure, ms, type Ratio, times } from "./measure.js";

function cellsOf({ work, against, ours, theirs, target }: Ratio): string[] {
  const asFast = target ? "asFast" in target : ours <= theirs;
  const ratio = asFast ? `${times(theirs / ours)} as fast` : `${times(ours / theirs)} as long`;
  return [work, against, ms(ours), ms(theirs), `**${ratio}**`, verdictOf(target, theirs / ours)];
}

function verdictOf(target: Ratio["target"], speed: number): string {
  if (!target) return "none";
  const [wanted, met] =
    "asFast" in target
      ? [times(target.asFast), speed >= target.asFast]
      : [`at most ${times(target.asLong)}`, 1 / speed <= target.asLong];
  return met ? wanted : `${wanted}: **missed**`;
}

function table(heads: readonly string[], rows: readonly string[][]): string[] {
  const lines = [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return rows.length > 0 ? [lines.join("\n")] : [];
}

/** Markdown for docs/performance.md: the machine, the ratios, then the other figures. */
export function reportOf(lines: readonly (Figure | Ratio)[]): string {
  const ratios = lines.flatMap((line) => ("against" in line ? [cellsOf(line)] : []));
  const figures = lines.flatMap((line) => ("result" in line ? [[line.work, line.result]] : []));
  return [
    `Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`,
    ...table(["work", "against", "ours", "theirs", "ratio", "target"], ratios),
    ...table(["work", "result"], figures),
  ].join("\n\n");
}
