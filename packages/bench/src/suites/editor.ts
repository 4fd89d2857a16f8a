import { encodeEggMap } from "@gridcade/eggmap";
import type { Page } from "@playwright/test";
import { heapMbOf, inBrowser } from "../in-browser.js";
import { largestMap } from "../largest-map.js";
import { type Figure, figure, ms, type Suite } from "../measure.js";

const FRAMES = 100;
const UNDO_STEPS = 200;
/** From the whole map, each is this many presses of + nearer than the last. */
const ZOOM_STEPS = [0, 4, 4, 3, 3];
const MIDDLE = { x: 690, y: 380 };

interface Timed {
  /** JavaScript time so far. */
  spentMs: number;
  frame(): Promise<void>;
}

/** Adds up the time of every pointer listener and frame callback, with the components that they draw again. */
function keepTime(): void {
  const nextFrame = requestAnimationFrame.bind(globalThis);
  const timed: Timed = { spentMs: 0, frame: () => new Promise((resolve) => nextFrame(() => setTimeout(resolve))) };
  const time =
    <Argument>(callback: (argument: Argument) => void) =>
    async (argument: Argument): Promise<void> => {
      const began = performance.now();
      callback(argument);
      for (let turn = 0; turn < 9; turn++) await 0;
      timed.spentMs += performance.now() - began;
    };
  const listen = HTMLCanvasElement.prototype.addEventListener;
  Object.assign(HTMLCanvasElement.prototype, {
    addEventListener(this: HTMLCanvasElement, type: string, listener: EventListener, options?: boolean) {
      listen.call(this, type, type.startsWith("pointer") ? time(listener) : listener, options);
    },
  });
  Object.assign(globalThis, {
    timed,
    requestAnimationFrame: (callback: FrameRequestCallback) => nextFrame(time(callback)),
  });
}

const spent = (page: Page): Promise<number> => page.evaluate("timed.frame().then(() => timed.spentMs)");
const drawn = (page: Page): Promise<void> =>
  page.locator('.map-canvas[aria-busy="false"]').waitFor({ timeout: 120_000 });
const choose = (page: Page, name: string): Promise<void> =>
  page.locator(".palette-sheet").getByRole("button", { name, exact: true }).click();

/** Each frame's cost while a button is dragged round a circle, at 19 pixels a frame. */
async function drag(page: Page, button: "left" | "middle"): Promise<number[]> {
  const at = (frame: number): [number, number] => [
    MIDDLE.x + 240 * Math.cos(frame * 0.08),
    MIDDLE.y + 240 * Math.sin(frame * 0.08),
  ];
  const costs: number[] = [];
  await page.mouse.move(...at(0));
  await page.mouse.down({ button });
  for (let frame = 1, last = await spent(page); frame <= FRAMES; frame++) {
    await page.mouse.move(...at(frame));
    const now = await spent(page);
    costs.push(now - last);
    last = now;
  }
  await page.mouse.up({ button });
  await drawn(page);
  return costs.sort((a, b) => a - b);
}

async function strokesAndPans(page: Page): Promise<Figure[]> {
  const figures: Figure[] = [];
  const sum = (costs: number[]): string =>
    `${ms(costs.reduce((a, b) => a + b) / FRAMES)} (${ms(costs[Math.floor(FRAMES * 0.95)] as number)})`;
  await choose(page, "Sand");
  for (const steps of ZOOM_STEPS) {
    for (let step = 0; step < steps; step++) await page.keyboard.press("+");
    await drawn(page);
    const zoom = steps === 0 ? "with all of it in view" : `at ${await page.getByTitle("Zoom to 100%").innerText()}`;
    const [stroke, pan] = [await drag(page, "left"), await drag(page, "middle")];
    await page.keyboard.press("Control+z");
    figures.push({
      work: `a 3 x 3 terrain stroke, and a pan, on that map ${zoom}`,
      result: `${sum(stroke)} and ${sum(pan)} of JavaScript a frame (95th percentile)`,
    });
  }
  return figures;
}

export const run: Suite = () =>
  inBrowser("editor", async (page) => {
    const buffer = Buffer.from(encodeEggMap(largestMap()));
    await page.evaluate(keepTime);
    // The library's cards are painted first, as they would be while a file is being picked.
    await page.waitForTimeout(3000);
    const began = performance.now();
    await page.locator("input[type=file]").setInputFiles({ name: "large.ehm", mimeType: "application/zip", buffer });
    await page.locator(".map-canvas").waitFor();
    await page.waitForFunction("timed.spentMs > 0");
    const openingMs = performance.now() - began;
    await drawn(page);
    await page.keyboard.press("0");
    const frames = await strokesAndPans(page);

    // The islands are sunk, so that one fill takes the whole map.
    await page.keyboard.press("0");
    await page.keyboard.press("Control+a");
    await page.keyboard.press("Delete");
    await page.keyboard.press("f");
    await drawn(page);
    const before = await spent(page);
    await page.mouse.click(MIDDLE.x, MIDDLE.y);
    await drawn(page);
    const fillMs = (await spent(page)) - before;

    for (let step = 0; step < UNDO_STEPS; step++) {
      await choose(page, step % 2 === 0 ? "Grass" : "Snow");
      await page.mouse.click(MIDDLE.x, MIDDLE.y);
    }
    await drawn(page);
    return [
      { work: "open a 1000 x 1000 map in the editor, from picking its file to its first frame", result: ms(openingMs) },
      ...frames,
      { work: "fill all of it with a terrain, and draw it again", result: `${ms(fillMs)} of JavaScript` },
      {
        work: `the page's heap after ${UNDO_STEPS} such fills, each an undo step`,
        result: figure(await heapMbOf(page), " MB"),
      },
    ];
  });
