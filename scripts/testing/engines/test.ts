import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import type { WebDriver } from "selenium-webdriver";
import { ROOT } from "../outside-project.js";
import { serveFolder } from "../servers.js";
import { caughtDownload, savedDownload } from "./downloads.js";
import { startFirefox } from "./firefox.js";
import { takeErrors, withPageScript } from "./page-script.js";
import { Programs } from "./programs.js";
import { Tab } from "./tab.js";
import { startWebKit } from "./webkit.js";

export { expect };

const STARTS = { firefox: startFirefox, webkit: startWebKit };
export type EngineName = keyof typeof STARTS;

interface TestFixtures {
  /** The address of what `pnpm build` made. Each test has a port of its own, and so finds nothing stored. */
  site: string;
  /** It starts on an empty page, whose address serves the test's `outputDir`. An error that a page leaves uncaught fails the test. */
  tab: Tab;
  /** The file of this name that `start` makes the page download. */
  downloadOf: (name: string, start: () => Promise<void>) => Promise<Buffer>;
}

interface WorkerFixtures {
  engine: EngineName;
  session: { readonly driver: WebDriver; readonly downloads: string };
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  engine: ["firefox", { option: true, scope: "worker" }],
  session: [
    async ({ engine }, use) => {
      const programs = new Programs();
      try {
        const downloads = join(programs.home, "Downloads");
        mkdirSync(downloads);
        await use({ driver: await STARTS[engine](programs, downloads), downloads });
      } finally {
        await programs.stop();
      }
    },
    { scope: "worker", timeout: 180_000 },
  ],
  async site({ serviceWorkers }, use) {
    const server = await serveFolder(process.env.GRIDCADE_SITE ?? join(ROOT, "apps/arcade/dist"), undefined, (html) =>
      withPageScript(html, serviceWorkers),
    );
    await use(server.url);
    await server.close();
  },
  async downloadOf({ engine, session, tab }, use) {
    await use((name, start) =>
      engine === "webkit" ? caughtDownload(tab, name, start) : savedDownload(join(session.downloads, name), start),
    );
  },
  // It asks for the site so as to be closed before it: a page whose server has gone reports errors.
  async tab({ session: { driver }, serviceWorkers, site: _ }, use, info) {
    writeFileSync(info.outputPath("index.html"), "<!doctype html><meta charset=utf-8><title>Empty</title>");
    const empty = await serveFolder(info.outputDir, undefined, (html) => withPageScript(html, serviceWorkers));
    const tab = new Tab(driver);
    try {
      await driver.get(empty.url);
      await tab.resize(1100, 700);
      await use(tab);
      if (info.status !== info.expectedStatus) {
        const path = info.outputPath("failed.png");
        writeFileSync(path, await tab.screenshot());
        info.attachments.push({ name: "screenshot", path, contentType: "image/png" });
      }
      expect(await tab.evaluate(takeErrors)).toEqual([]);
      await driver.get("about:blank");
    } finally {
      await empty.close();
    }
  },
});
