import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/find-chromium.js";

export default defineConfig({
  testMatch: ["{apps,packages}/*/e2e/*.spec.ts", "scripts/packaging/*.spec.ts"],
  // Only guards against a hang: speed is measured by `pnpm bench`, never by a test.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  // Some tests copy files into an app's own folders.
  workers: 1,
  forbidOnly: process.env.CI === "true",
  // A test that passes only on a second try is listed as flaky.
  retries: process.env.CI === "true" ? 2 : 0,
  reporter: "list",
  use: {
    locale: "en-GB",
    viewport: { width: 1100, height: 700 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium(), args: ["--disable-quic", "--enable-unsafe-swiftshader"] },
  },
});
