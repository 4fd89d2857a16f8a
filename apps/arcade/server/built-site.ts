import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { HostError } from "@gridcade/netplay/host";

const ROOT = join(import.meta.dirname, "../../..");
const NOT_SOURCE = /^(?:node_modules|dist|e2e|server|\..*)$|\.test\.ts$|\.md$/;

function changedSince(folder: string, time: number): boolean {
  return readdirSync(folder, { withFileTypes: true }).some((entry) => {
    if (NOT_SOURCE.test(entry.name)) return false;
    const path = join(folder, entry.name);
    return entry.isDirectory() ? changedSince(path, time) : statSync(path).mtimeMs > time;
  });
}

/** The folder of the site, which is built first if it is missing or older than its sources. */
export function builtSite(): string {
  const site = join(ROOT, "apps/arcade/dist");
  const built = statSync(join(site, "index.html"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (["apps", "packages"].some((folder) => changedSince(join(ROOT, folder), built))) {
    console.error("Building the site…");
    const turbo = [
      "node_modules/turbo/bin/turbo",
      "run",
      "build",
      "--filter=@gridcade/arcade",
      "--output-logs=errors-only",
    ];
    const { status } = spawnSync(process.execPath, turbo, { cwd: ROOT, stdio: ["ignore", 2, 2] });
    if (status !== 0) throw new HostError("The site could not be built: see above.");
  }
  return site;
}
