import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const INSTALLED_AT = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The setting GRIDCADE_CHROMIUM, then the PATH, then the usual places, then Playwright's own. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return (
    process.env.GRIDCADE_CHROMIUM ||
    [...onPath, ...INSTALLED_AT, chromium.executablePath()].find((path) => existsSync(path))
  );
}

export function installChromium(): string | undefined {
  const rootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const command = rootOnDebian ? "apt-get update && apt-get install -y chromium" : "playwright install chromium";
  console.error(`No Chrome or Chromium was found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  return findChromium();
}
