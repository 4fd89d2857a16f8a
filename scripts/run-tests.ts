// `run-tests.ts <suite>[,<suite>…] [words for the runner]`: runs suites in turn, with one temporary folder among them.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findOrInstallChromium } from "./find-chromium.js";
import { findOrInstallFirefox } from "./find-firefox.js";
import { findOrInstallNode24 } from "./find-node.js";
import { findOrInstallWebKit } from "./find-webkit.js";
import { ROOT } from "./testing/outside-project.js";

const ENGINES = { firefox: findOrInstallFirefox, webkit: findOrInstallWebKit };

const [names = "", ...words] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "gridcade-tests-"));
const env = { ...process.env, GRIDCADE_TEST_FOLDER: folder };
const failures = join(folder, "browser");

function vitest(projects: readonly string[], otherNode?: string): boolean {
  const flags = ["run", ...projects.map((project) => `--project=${project}`), ...words];
  const { status } = spawnSync(
    otherNode ?? process.execPath,
    [join(ROOT, "node_modules/vitest/vitest.mjs"), ...flags],
    {
      stdio: "inherit",
      env: { ...env, GRIDCADE_OTHER_NODE: otherNode },
    },
  );
  return status === 0;
}

function playwright(projects: readonly string[], ...options: string[]): boolean {
  const flags = [
    "test",
    ...options,
    ...projects.map((project) => `--project=${project}`),
    `--output=${failures}`,
    ...words,
  ];
  const { status } = spawnSync(process.execPath, [join(ROOT, "node_modules/@playwright/test/cli.js"), ...flags], {
    stdio: "inherit",
    env: { ...env, NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --conditions=@gridcade/source` },
  });
  return status === 0;
}

const inChromium = (...projects: string[]): boolean => !findOrInstallChromium() || playwright(projects);

function inEngines(...names: (keyof typeof ENGINES)[]): boolean {
  const found = names.filter((name) => ENGINES[name]());
  return found.length === 0 || playwright(found, `--config=${join(ROOT, "scripts/testing/engines/config.ts")}`);
}

function onNode24(): boolean {
  const node = findOrInstallNode24();
  if (!node) console.error(`Node 24 could not be had, so the unit tests run on ${process.version} only.`);
  return !node || vitest(["unit"], node);
}

const SUITES: Record<string, () => boolean> = {
  // In one run, so that no core waits for the last file of either.
  headless: () => vitest(["unit", "packages"]),
  packages: () => vitest(["packages"]),
  browser: () => inChromium("browser"),
  slow: () => vitest(["slow"]),
  "slow-browser": () => inChromium("dev-servers", "slow"),
  engines: () => inEngines("firefox", "webkit"),
  firefox: () => inEngines("firefox"),
  webkit: () => inEngines("webkit"),
  "node-24": onNode24,
};

const passed = names.split(",").every((name) => {
  const suite = SUITES[name];
  if (!suite) console.error(`"${name}" is no suite: choose among ${Object.keys(SUITES).join(", ")}.`);
  return suite?.();
});
// A failed browser test names its screenshot, which has to outlive the run.
if (passed || !existsSync(failures)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
process.exitCode = passed ? 0 : 1;
