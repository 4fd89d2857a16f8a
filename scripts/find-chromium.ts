import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findProgram, installFromDebian, reportMissing } from "./install-program.js";
import { ROOT } from "./testing/outside-project.js";

/** The first has no browser window to set up for each test. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
];
const ON_MACOS = ["Google Chrome", "Microsoft Edge"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
// Chrome installs for the machine or for one user, and Edge comes with Windows.
const ON_WINDOWS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"].flatMap((path) =>
  ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].flatMap((name) => {
    const folder = process.env[name];
    return folder ? join(folder, path) : [];
  }),
);

/** The setting GRIDCADE_CHROMIUM, then the PATH, then the usual places of Chrome and Edge, then Playwright's own. */
export function findChromium(): string | undefined {
  const onPath = NAMES.flatMap((name) => findProgram(name) ?? []);
  return (
    process.env.GRIDCADE_CHROMIUM ||
    [...onPath, ...ON_MACOS, ...ON_WINDOWS, chromium.executablePath()].find((path) => existsSync(path))
  );
}

export function findOrInstallChromium(): string | undefined {
  if (!findChromium()) installFromDebian("chromium-headless-shell");
  if (!findChromium()) installFromDebian("chromium");
  if (!findChromium()) {
    const playwright = join(ROOT, "node_modules/@playwright/test/cli.js");
    spawnSync(process.execPath, [playwright, "install", "chromium"], { stdio: "inherit" });
  }
  return findChromium() ?? reportMissing("Chrome, Edge or Chromium", "GRIDCADE_CHROMIUM");
}
