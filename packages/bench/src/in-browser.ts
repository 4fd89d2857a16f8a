import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { findChromium } from "../../../scripts/find-chromium.js";
import { pretendGpu } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { serveFolder } from "../../../scripts/testing/servers.js";

const SITE = process.env.GRIDCADE_SITE ?? join(ROOT, "apps/arcade/dist");

interface TraceEvent {
  readonly name: string;
  /** Its thread's processor time, in microseconds. */
  readonly tts: number;
  readonly args: { readonly data: { readonly message: string } };
}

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
 * Has the emulated GPU draw nothing: a frame takes it up to a second, and starves the page. The page's JavaScript, its
 * calls and all that it uploads stay the same. What it returns lets the GPU draw again.
 */
export async function spareGpu(page: Page): Promise<() => Promise<void>> {
  const switches = await page.evaluateHandle(() => {
    const state = { spared: true };
    // Which of each call's arguments says how much it draws.
    const amounts = { blitFramebuffer: 8, drawArrays: 2, drawElements: 1, drawArraysInstanced: 2 };
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      for (const [name, amount] of Object.entries(amounts)) {
        const call = Reflect.get(prototype, name);
        if (!call) continue;
        Reflect.set(prototype, name, function (this: unknown, ...given: number[]) {
          if (state.spared) given[amount] = 0;
          call.apply(this, given);
        });
      }
    }
    return state;
  });
  return () => switches.evaluate((state) => void Object.assign(state, { spared: false }));
}

/**
 * The milliseconds of processor time that the page's main thread spends, during `work`, between each pair of calls to
 * `console.timeStamp`, under their label. Waiting for the GPU, or for a core, does not count.
 */
export async function threadTimesOf(page: Page, work: () => Promise<unknown>): Promise<Map<string, number[]>> {
  const browser = page.context().browser() as Browser;
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const stamps = events.filter(({ name }) => name === "TimeStamp").sort((a, b) => a.tts - b.tts);
  const times = new Map<string, number[]>();
  for (let at = 1; at < stamps.length; at += 2) {
    const [start, end] = stamps.slice(at - 1, at + 1) as [TraceEvent, TraceEvent];
    const label = start.args.data.message;
    times.set(label, [...(times.get(label) ?? []), (end.tts - start.tts) / 1000]);
  }
  return times;
}

/** After a collection, typed arrays included. */
export async function heapMbOf(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize) / 1e6;
}
