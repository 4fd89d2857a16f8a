import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const PROGRAMS = ["tiled", "tmxrasterizer"] as const;

/** Runs one of Tiled's programs in a folder, with no display. It throws if that fails. */
export type RunTiled = (program: (typeof PROGRAMS)[number], words: readonly string[], folder: string) => void;

function findFolder(): string | undefined {
  const folders = [process.env.GRIDCADE_TILED ?? "", ...(process.env.PATH ?? "").split(delimiter)].filter(Boolean);
  return folders.find((folder) => PROGRAMS.every((program) => existsSync(join(folder, program))));
}

/** The folder in the setting GRIDCADE_TILED, then the PATH, then Debian's package. With none, CI fails and others skip. */
export function findOrInstallTiled(): RunTiled | undefined {
  if (!findFolder() && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    const command = "apt-get update && apt-get install -y --no-install-recommends tiled";
    console.error(`Tiled was not found. Running: ${command}`);
    spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  }
  const found = findFolder();
  if (!found) {
    const message = "Tiled was not found: install it, or set GRIDCADE_TILED to the folder of tiled and tmxrasterizer.";
    if (process.env.CI === "true") throw new Error(message);
    console.error(`${message} The tests that need it are skipped.`);
    return undefined;
  }
  // The user's own export preferences would change what it writes.
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", XDG_CONFIG_HOME: join(tmpdir(), "gridcade-tiled") };
  return (program, words, cwd) => {
    const { status, stderr, error } = spawnSync(join(found, program), words, { cwd, env, encoding: "utf8" });
    if (status !== 0) throw new Error(`${program} ${words.join(" ")} failed: ${error?.message ?? stderr}`);
  };
}
