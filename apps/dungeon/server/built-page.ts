import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { HostError } from "./host-error.js";

const APP = join(import.meta.dirname, "..");
const NOT_SOURCE = /^(?:node_modules|dist|e2e|server|\..*)$|\.test\.ts$|\.md$/;

function changedSince(folder: string, time: number): boolean {
  return readdirSync(folder, { withFileTypes: true }).some((entry) => {
    if (NOT_SOURCE.test(entry.name)) return false;
    const path = join(folder, entry.name);
    return entry.isDirectory() ? changedSince(path, time) : statSync(path).mtimeMs > time;
  });
}

/** The folder of the page, which is built first if it is missing or older than its sources. */
export function builtPage(): string {
  const page = join(APP, "dist");
  const built = statSync(join(page, "index.html"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if ([APP, join(APP, "../../packages")].some((folder) => changedSince(folder, built))) {
    console.error("Building the page…");
    const vite = ["node_modules/vite/bin/vite.js", "build", "--configLoader", "native", "--logLevel", "warn"];
    // This process's own flags are those that let Vite's config import TypeScript.
    const { status } = spawnSync(process.execPath, [...process.execArgv, ...vite], { cwd: APP, stdio: "inherit" });
    if (status !== 0) throw new HostError("The page could not be built: see above.");
  }
  return page;
}
