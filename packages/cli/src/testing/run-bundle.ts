import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import type { Run } from "./run-cli.js";

/** From source, each of a game's threads would take a second to start. */
const BUNDLE = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Runs the built command in a process of its own, to its end. */
export async function bundled(cwd: string, line: string, input = ""): Promise<Run> {
  const child = spawn(process.execPath, [BUNDLE, ...line.split(" ")], { cwd });
  onTestFinished(() => void child.kill());
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { status, stdout, stderr };
}
