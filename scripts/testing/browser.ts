import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { decode } from "fast-png";
import { build, type Rolldown } from "vite";
import { paceFrames } from "./frames.js";
import { ROOT } from "./outside-project.js";
import { serveFolder } from "./servers.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** `site` is the address of what `pnpm build` made. Any error that a page does not catch fails its test. */
export const test = base.extend<{ uncaught: Error[] }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serveFolder(process.env.GRIDCADE_SITE ?? join(ROOT, "apps/arcade/dist"));
      await use(server.url);
      await server.close();
    },
    { scope: "worker" },
  ],
  async context({ context }, use) {
    await context.addInitScript(paceFrames);
    await use(context);
  },
  uncaught: [
    async ({ context }, use) => {
      const errors: Error[] = [];
      context.on("weberror", (event) => errors.push(event.error()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Makes an emulated WebGL pass for a real GPU, so that the Excalibur backend uses it. */
export async function pretendGpu(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    const UNMASKED_RENDERER = 0x9246;
    WebGL2RenderingContext.prototype.getParameter = function (name: number) {
      return name === UNMASKED_RENDERER ? "A graphics card" : getParameter.call(this, name);
    };
  });
}

/** Takes a canvas's WebGL context away, as a reset of the GPU does. What it returns gives it back. */
export async function loseContext(canvas: Locator): Promise<() => Promise<void>> {
  const restorer = await canvas.evaluateHandle(async (shown: HTMLCanvasElement) => {
    const extension = shown.getContext("webgl2")?.getExtension("WEBGL_lose_context") as WEBGL_lose_context;
    const next = (type: string): Promise<Event> => new Promise((resolve) => shown.addEventListener(type, resolve));
    extension.loseContext();
    await next("webglcontextlost");
    return async () => {
      extension.restoreContext();
      await next("webglcontextrestored");
    };
  });
  return () => restorer.evaluate((restore) => restore());
}

export interface Heard {
  readonly seconds: number;
  readonly loop: boolean;
  stopped: boolean;
}

/** Notes each sound that the page starts. Call it before the page loads; what it returns reads the notes. */
export async function listenTo(page: Page): Promise<() => Promise<Heard[]>> {
  await page.addInitScript(() => {
    const heard = new Map<AudioBufferSourceNode, Heard>();
    const { prototype } = AudioBufferSourceNode;
    const { start, stop } = prototype;
    prototype.start = function () {
      heard.set(this, { seconds: this.buffer?.duration ?? 0, loop: this.loop, stopped: false });
      start.call(this);
    };
    prototype.stop = function () {
      Object.assign(heard.get(this) ?? {}, { stopped: true });
      stop.call(this);
    };
    Object.assign(globalThis, { heard });
  });
  return () => page.evaluate("[...heard.values()]");
}

export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

/** A module and all that it imports, as one script that puts its exports in a global. */
export async function bundleForPage(entry: string, name: string): Promise<string> {
  const [result] = (await build({
    configFile: false,
    logLevel: "error",
    resolve: { conditions: ["@gridcade/source", "browser"] },
    build: { write: false, minify: false, lib: { entry, name, formats: ["iife"] } },
  })) as Rolldown.RolldownOutput[];
  return result?.output[0].code ?? "";
}

interface Dump {
  readonly version: number;
  readonly stores: Record<string, Record<string, unknown>>;
}

/** Gives the site the database of an earlier release, from a sample in `fixtures/storage/`. */
export async function restoreDatabase(
  page: Page,
  site: string,
  sample: string,
  spoil?: (stores: Dump["stores"]) => void,
): Promise<void> {
  const dump: Dump = JSON.parse(readFileSync(join(ROOT, "fixtures/storage", sample), "utf8"));
  spoil?.(dump.stores);
  await page.route(`${site}blank`, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${site}blank`);
  await page.evaluate(async ({ version, stores }) => {
    const bytesOf = (text: string): Uint8Array => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
    const opening = indexedDB.open("gridcade", version);
    opening.onupgradeneeded = () => {
      for (const [name, entries] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name);
        for (const [key, value] of Object.entries(entries)) {
          // A sample has in base 64 what the database has as bytes.
          const record = Object(Object(value).value);
          if (typeof record.bytes === "string") record.bytes = bytesOf(record.bytes);
          store.put(name === "contents" ? bytesOf(value as string) : value, key);
        }
      }
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }, dump);
}

type Point = readonly [x: number, y: number];

export async function dragFinger(page: Page, from: Point, ...through: Point[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]): Promise<unknown> =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await touch("touchStart", from);
  for (const point of through) await touch("touchMove", point);
  // A finger that lifts while moving starts a fling, and the browser spends the next tap on stopping it.
  await page.waitForTimeout(200);
  await touch("touchEnd");
}

export async function downloadOf(page: Page, start: () => Promise<void>): Promise<Buffer> {
  const downloading = page.waitForEvent("download");
  await start();
  return readFileSync(await (await downloading).path());
}

/**
 * Stops the page's frames and its clock. What it returns lets so many sixtieths of a second pass, so that a test can
 * press real keys at exact ticks, and wait out minutes in a moment.
 */
export async function takeOverFrames(page: Page): Promise<(ticks: number) => Promise<void>> {
  await page.evaluate(async () => {
    const requests = new Map<number, FrameRequestCallback>();
    const realFrame = requestAnimationFrame.bind(globalThis);
    let [now, lastId] = [performance.now(), 1e9];
    performance.now = () => now;
    Object.assign(globalThis, {
      requestAnimationFrame: (callback: FrameRequestCallback) => requests.set(++lastId, callback) && lastId,
      cancelAnimationFrame: (id: number) => requests.delete(id),
      runTicks(ticks: number) {
        // In frames of a fifth of a second, which is within what a loop catches up.
        for (let left = ticks, first = true; left > 0 || first; left -= 12, first = false) {
          now += (Math.min(left, 12) * 1000) / 60;
          for (const [id, callback] of [...requests]) if (requests.delete(id)) callback(now);
        }
      },
    });
    // The frames that were already asked for must come, and ask again.
    await new Promise((resolve) => realFrame(resolve));
  });
  return (ticks) => page.evaluate(`runTicks(${ticks})`);
}

/** Waits until the page has drawn what it was last told, which a press on its picture is then aimed at. */
export async function nextFrame(page: Page): Promise<void> {
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** What is on the screen, as RGBA. `style` is CSS that holds for this picture alone. */
export async function pixelsOf(page: Page, style?: string): Promise<{ data: Uint8Array; width: number }> {
  return rgbaOf(await page.screenshot({ style }));
}

export function rgbaOf(screenshot: Uint8Array): { data: Uint8Array; width: number } {
  const { data, width, height, channels } = decode(screenshot);
  const rgba = new Uint8Array(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++)
    for (let channel = 0; channel < 3; channel++) rgba[4 * at + channel] = data[channels * at + channel] as number;
  return { data: rgba, width };
}

/** The middle of all that has this colour on the screen, in CSS pixels. */
export async function centreOfColour(
  page: Page,
  colour: readonly number[],
): Promise<{ x: number; y: number } | undefined> {
  const { data, width } = await pixelsOf(page);
  const ratio = width / (page.viewportSize()?.width ?? width);
  let [count, x, y] = [0, 0, 0];
  for (let at = 0; at < data.length / 4; at++) {
    if (colour.some((value, channel) => Math.abs((data[4 * at + channel] as number) - value) > 6)) continue;
    count++;
    x += (at % width) + 0.5;
    y += Math.floor(at / width) + 0.5;
  }
  return count > 0 ? { x: x / count / ratio, y: y / count / ratio } : undefined;
}
