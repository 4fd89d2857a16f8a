import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { findChromium } from "../../../scripts/find-chromium.js";
import { pretendGpu } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { serveFolder } from "../../../scripts/testing/servers.js";

const SITE = process.env.GRIDCADE_SITE ?? join(ROOT, "apps/arcade/dist");

/** A blank page of 1280 x 720, on WebGL. In it, `realNow` tells the time even once its frames are taken over. */
export async function inChromium<Result>(use: (page: Page) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--enable-unsafe-swiftshader"] });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
    // tsx wraps the functions that are sent to the page in a call to this.
    await page.addInitScript(
      "globalThis.__name = (value) => value; globalThis.realNow = performance.now.bind(performance)",
    );
    await pretendGpu(page);
    return await use(page);
  } finally {
    await browser.close();
  }
}

/** Opens an app of the built site, or of the one that `GRIDCADE_SITE` names. */
export async function inBrowser<Result>(app: string, use: (page: Page) => Promise<Result>): Promise<Result> {
  if (!existsSync(join(SITE, app))) throw new Error(`this suite plays ${join(SITE, app)}: run pnpm build first`);
  const server = await serveFolder(SITE);
  try {
    return await inChromium(async (page) => {
      await page.goto(`${server.url}${app}/`);
      return use(page);
    });
  } finally {
    await server.close();
  }
}

/**
 * Has the emulated GPU draw one pixel, and one image of each batch: the whole takes it up to a second a frame, and
 * starves the page. The page's JavaScript, and all that it uploads, stay the same.
 */
export async function spareGpu(page: Page): Promise<void> {
  await page.evaluate(() => {
    const { prototype } = WebGL2RenderingContext;
    const { clear, drawArraysInstanced } = prototype;
    prototype.clear = function (buffers) {
      this.enable(this.SCISSOR_TEST);
      this.scissor(0, 0, 1, 1);
      clear.call(this, buffers);
    };
    prototype.drawArraysInstanced = function (mode, first, count) {
      drawArraysInstanced.call(this, mode, first, count, 1);
    };
  });
}

/** After a collection, typed arrays included. */
export async function heapMbOf(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize) / 1e6;
}
