import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { findProgram, installFromDebian, reportMissing } from "./install-program.js";

const PROGRAMS = ["tiled", "tmxrasterizer"] as const;

/** Runs one of Tiled's programs in a folder, with no display. It throws if that fails. */
export type RunTiled = (program: (typeof PROGRAMS)[number], words: readonly string[], folder: string) => void;

const find = (program: string): string | undefined => findProgram(program, process.env.GRIDCADE_TILED || undefined);

/** The folder in the setting GRIDCADE_TILED or else the PATH, then Debian's package. */
export function findOrInstallTiled(): RunTiled | undefined {
  if (!PROGRAMS.every(find)) installFromDebian("tiled", "--no-install-recommends");
  if (!PROGRAMS.every(find)) return reportMissing("The folder of tiled and tmxrasterizer", "GRIDCADE_TILED");
  return (program, words, cwd) => {
    // The user's own export preferences would change what it writes.
    const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", XDG_CONFIG_HOME: join(cwd, ".preferences") };
    const { status, stderr, error } = spawnSync(find(program) ?? program, words, { cwd, env, encoding: "utf8" });
    if (status !== 0) throw new Error(`${program} ${words.join(" ")} failed: ${error?.message ?? stderr}`);
  };
}
