import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** Node's arguments that start the command from source. */
export const FROM_SOURCE: readonly string[] = [
  "--conditions=@gridcade/source",
  "--import",
  new URL("../../../../node_modules/tsx/dist/loader.mjs", import.meta.url).href,
  fileURLToPath(new URL("../cli.ts", import.meta.url)),
];

export interface Run {
  readonly status: number | null;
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

export function gridcade(cwd: string, words: readonly string[], input?: string | Uint8Array): Run {
  const options = { cwd, input, encoding: "utf8", maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...FROM_SOURCE, ...words], options);
  return { status, stdout, stderr };
}
