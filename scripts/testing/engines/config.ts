// Playwright only runs these tests: it cannot drive a system's own Firefox or WebKit, so WebDriver does.
import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { ROOT } from "../outside-project.js";
import type { EngineName } from "./test.js";

export default defineConfig<object, { engine: EngineName }>({
  testDir: join(ROOT, "apps/arcade/e2e/engines"),
  // One browser of each engine, side by side.
  projects: (["firefox", "webkit"] as const).map((engine) => ({ name: engine, use: { engine }, workers: 1 })),
  workers: 2,
  // The site's worker would download all of it for each test.
  use: { serviceWorkers: "block" },
  // Only guards against a hang.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  forbidOnly: process.env.CI === "true",
  reporter: "list",
});
