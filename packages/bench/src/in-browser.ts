import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { findChromium } from "../../../scripts/find-chromium.js";
import { pretendGpu, takeOverFrames } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { serveFolder } from "../../../scripts/testing/servers.js";

const SITE = join(ROOT, "apps/arcade/dist");
const WARM_UP = 120;
const FRAMES = 600;

export interface FrameCost {
  /** All the page's JavaScript, HUD included, for a frame that holds one tick. */
  readonly meanMs: number;
  /** Of the frame's own callback alone. */
  readonly p99Ms: number;
  /** After a collection, typed arrays included. */
  readonly heapMb: number;
}

/** Opens an app of the built site at 1280 x 720, on WebGL. */
export async function inBrowser<Result>(app: string, use: (page: Page) => Promise<Result>): Promise<Result> {
  if (!existsSync(SITE)) throw new Error("this suite plays the built site: run pnpm build first");
  const server = await serveFolder(SITE);
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--enable-unsafe-swiftshader"] });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
    // tsx wraps the functions that are sent to the page in a call to this.
    await page.addInitScript(
      "globalThis.__name = (value) => value; globalThis.realNow = performance.now.bind(performance)",
    );
    await pretendGpu(page);
    await page.goto(`${server.url}${app}/`);
    return await use(page);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** After a collection, typed arrays included. */
export async function heapMbOf(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize) / 1e6;
}

/** Plays an app. Frames are run by hand, so an emulated GPU's rate does not count. */
export function costOfFrames(
  app: string,
  start: (page: Page) => Promise<void>,
  each: (page: Page, frame: number) => Promise<void>,
): Promise<FrameCost> {
  return inBrowser(app, async (page) => {
    await start(page);
    await takeOverFrames(page);
    const times: number[] = [];
    let total = 0;
    for (let frame = -WARM_UP; frame < FRAMES; frame++) {
      await each(page, frame);
      // Components are drawn again in the microtasks that follow a frame.
      const [own, all] = await page.evaluate<[number, number]>(
        "(async () => { const began = realNow(); runTicks(1); const own = realNow() - began; for (let turn = 0; turn < 9; turn++) await 0; return [own, realNow() - began]; })()",
      );
      if (frame < 0) continue;
      times.push(own);
      total += all;
    }
    const p99Ms = times.sort((a, b) => a - b)[Math.floor(FRAMES * 0.99)] as number;
    return { meanMs: total / FRAMES, p99Ms, heapMb: await heapMbOf(page) };
  });
}
