import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../../../scripts/testing/outside-project.js";
import type { Suite } from "../measure.js";
import { median } from "../statistics.js";

const CLI = join(ROOT, "packages/cli/dist/cli.js");
const SHIPPED = join(ROOT, "apps/tower-defense/levels");
const ROUNDS = 31;

// Extra certificates or options slow every start of Node, which would flatter the ratio.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_")));

function timeOf(words: readonly string[], expected: string): number {
  const began = performance.now();
  const printed = execFileSync(process.execPath, words, { env, encoding: "utf8" });
  const took = performance.now() - began;
  if (printed !== expected) throw new Error(`node ${words.join(" ")} printed ${printed}`);
  return took;
}

export const run: Suite = async () => {
  if (!existsSync(CLI)) throw new Error("this suite runs the built command: run pnpm build first");
  const folder = mkdtempSync(join(tmpdir(), "gridcade-bench-"));
  try {
    const levels = readdirSync(SHIPPED).map((name) =>
      readFileSync(join(SHIPPED, name), "utf8").replace(/^MUSIC.*\n/m, ""),
    );
    for (let at = 0; at < 1000; at++) writeFileSync(join(folder, `${at}.tdl`), levels[at % levels.length] as string);
    const rounds = Array.from({ length: ROUNDS }, () => [
      timeOf(["-e", "0"], ""),
      timeOf([CLI, "validate", join(folder, `${levels.length - 1}.tdl`)], "1 file checked: no problem\n"),
      timeOf([CLI, "validate", folder], "1000 files checked: no problem\n"),
    ]);
    const usual = (task: number): number => median(rounds.map((round) => round[task] as number));
    const floor = { against: "`node -e 0`", theirs: usual(0) };
    return [
      { work: "`gridcade validate` on one level, in a new process", ...floor, ours: usual(1), target: { asLong: 4 } },
      { work: "`gridcade validate` on 1,000 levels", ...floor, ours: usual(2), target: { asLong: 20 } },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
};
