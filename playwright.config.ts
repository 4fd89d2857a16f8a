import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/find-chromium.js";

const SLOW = "**/*.slow.spec.ts";
const DEV_SERVERS = "**/dev-server*.slow.spec.ts";
const DISABLED_FEATURES = [
  // Chrome loads two pages for the address bar of each new window, headless too: a second of work for every test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list takes the place of Playwright's own, so these are kept from it.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "TcpPortRandomizationWin",
  "msForceBrowserSignIn",
];

export default defineConfig({
  projects: [
    {
      name: "browser",
      testMatch: ["{apps,packages}/*/e2e/*.spec.ts", "scripts/packaging/*.spec.ts"],
      testIgnore: SLOW,
    },
    { name: "slow", testMatch: SLOW, testIgnore: DEV_SERVERS },
    // One worker, so that they share one copy of the repository. Its first server draws all the art.
    { name: "dev-servers", testMatch: DEV_SERVERS, workers: 1, timeout: 600_000 },
  ],
  // Only guards against a hang: speed is measured by `pnpm bench`, never by a test.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: process.env.CI === "true",
  reporter: "list",
  use: {
    locale: "en-GB",
    // The site's worker would download all of it for each test, and answer in the place of `page.route`.
    // This holds for `browser.newContext` too.
    serviceWorkers: "block",
    viewport: { width: 1100, height: 700 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-quic", "--enable-unsafe-swiftshader", `--disable-features=${DISABLED_FEATURES}`],
    },
  },
});
