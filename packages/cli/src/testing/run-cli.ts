import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { forgetConfigs } from "../config/index.js";
import { forgetMusic } from "../files/music-folder.js";
import { runCommand } from "../program.js";

/** Node's arguments that start the command from source, for what only a process shows: pipes and signals. */
export const FROM_SOURCE: readonly string[] = [
  "--conditions=@gridcade/source",
  "--import",
  new URL("../../../../node_modules/tsx/dist/loader.mjs", import.meta.url).href,
  fileURLToPath(new URL("../cli.ts", import.meta.url)),
];

/** It has no pipes in folders, no signals to hold and no permission bits; links need rights, and names are restricted. */
export const ON_WINDOWS: boolean = process.platform === "win32";

/** A path that the command printed, as it is spelt outside Windows. */
export const slashed = (path: string): string => path.replaceAll(sep, "/");

export interface Run {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** A folder that holds these files, and is removed after the test. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "gridcade-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the command in this process, from the folder `cwd`. One call must end before the next starts. */
export async function gridcade(cwd: string, words: readonly string[], input: string | Uint8Array = ""): Promise<Run> {
  const written = { stdout: "", stderr: "" };
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)]) as typeof process.stdin),
    ...(["stdout", "stderr"] as const).map((name) =>
      vi.spyOn(process[name], "write").mockImplementation((text) => {
        written[name] += text;
        return true;
      }),
    ),
  ];
  const home = process.cwd();
  process.chdir(cwd);
  forgetConfigs();
  forgetMusic();
  try {
    await runCommand(words);
    return { status: Number(process.exitCode ?? 0), ...written };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}
