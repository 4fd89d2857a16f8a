import { cpSync, statSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import spawn from "cross-spawn";

export const ROOT = resolve(import.meta.dirname, "../..");
const NOT_IN_A_CLONE = new Set(["node_modules", "dist", "generated", "test-results", ".turbo", ".git"]);

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** The environment without what pnpm and the test runner add, which a user's shell would not have. */
export function userEnv(): NodeJS.ProcessEnv {
  // A Vite build in this process sets NODE_ENV, under which npm would leave out the development packages.
  const added = /^(?:NODE_(?:ENV|OPTIONS|PATH)|FORCE_COLOR|p?npm_config_verify_deps_before_run)$/i;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name)));
}

export function run(cwd: string, command: string, args: readonly string[], more: NodeJS.ProcessEnv = {}): Outcome {
  const { status, stdout, stderr, error } = spawn.sync(command, args, {
    cwd,
    env: { ...userEnv(), ...more },
    encoding: "utf8",
  });
  if (error) throw error;
  return { status, stdout, stderr };
}

export function must({ status, stdout, stderr }: Outcome): string {
  if (status !== 0) throw new Error(`exit ${status}\n${stdout}${stderr}`);
  return stdout;
}

/** A fresh clone of the files as they are now, committed or not. */
export function copyRepository(to: string): void {
  cpSync(ROOT, to, { recursive: true, filter: (path) => path === ROOT || !NOT_IN_A_CLONE.has(basename(path)) });
}

/** Vite's watcher drops a change that comes within 50 ms of that file's last, as no person's does. */
const BETWEEN_SAVES_MS = 300;

/** Saves a file that a dev server watches. */
export function saveAgain(path: string, content: string | Uint8Array): void {
  const wait = (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) + BETWEEN_SAVES_MS - Date.now();
  if (wait > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
  writeFileSync(path, content);
}
