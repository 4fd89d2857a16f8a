import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { findChromium, installChromium } from "./find-chromium.js";

if (findChromium() ?? installChromium()) {
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  const env = { ...process.env, NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --conditions=@gridcade/source` };
  const { status } = spawnSync(process.execPath, [playwright, "test", ...process.argv.slice(2)], {
    stdio: "inherit",
    env,
  });
  process.exitCode = status ?? 1;
} else {
  console.error(
    "BROWSER TESTS SKIPPED: no Chrome or Chromium could be found or installed. Set GRIDCADE_CHROMIUM to one.",
  );
  process.exitCode = process.env.CI === "true" ? 1 : 0;
}
