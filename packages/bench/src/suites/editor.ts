import { encodeEggMap } from "@gridcade/eggmap";
import type { Page } from "@playwright/test";
import { heapMbOf, inBrowser } from "../in-browser.js";
import { largestMap } from "../largest-map.js";
import { type Figure, figure, ms, type Suite } from "../measure.js";
import { mean } from "../statistics.js";

const FRAMES = 30;
const UNDO_STEPS = 200;
/** From the whole map, each is this many presses of + nearer than the last. */
const ZOOM_STEPS = [0, 5, 5, 4];
const MIDDLE = { x: 690, y: 380 };

/** Lets a frame pass, and gives the milliseconds of JavaScript so far. */
type Spent = () => Promise<number>;

/** The thread's own time: an emulated GPU takes the processor away in the middle of frames. */
async function keepTime(page: Page): Promise<Spent> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    await page.evaluate("new Promise(requestAnimationFrame)");
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value as number);
  };
}

const drawn = (page: Page): Promise<void> =>
  page.locator('.map-canvas[aria-busy="false"]').waitFor({ timeout: 120_000 });

/** By the page's own clock, from the event that starts it. A map is painted in bands, and can be edited meanwhile. */
async function timeOpening(page: Page, event: string, start: () => Promise<void>): Promise<string> {
  await page.evaluate((type) => {
    const opening = new Promise((resolve) => {
      let [began, shown] = [0, 0];
      addEventListener(type, ({ timeStamp }) => (began = timeStamp), { capture: true, once: true });
      new MutationObserver((_, observer) => {
        const canvas = document.querySelector(".map-canvas");
        if (canvas) shown ||= performance.now() - began;
        if (canvas?.ariaBusy !== "false") return;
        observer.disconnect();
        resolve([shown, performance.now() - began]);
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    Object.assign(globalThis, { opening });
  }, event);
  await start();
  const [shown, painted] = await page.evaluate<[number, number]>("opening");
  return `${ms(shown)} to its screen, and ${ms(painted)} until all of it is painted`;
}

/** The mean and the worst of the frames while a button is dragged round a circle, at 19 pixels a frame. */
async function drag(page: Page, spent: Spent, button: "left" | "middle"): Promise<string> {
  const at = (frame: number): [number, number] => [
    MIDDLE.x + 240 * Math.cos(frame * 0.08),
    MIDDLE.y + 240 * Math.sin(frame * 0.08),
  ];
  const costs: number[] = [];
  await page.mouse.move(...at(0));
  await page.mouse.down({ button });
  for (let frame = 1, last = await spent(); frame <= FRAMES; frame++) {
    await page.mouse.move(...at(frame));
    const now = await spent();
    costs.push(now - last);
    last = now;
  }
  await page.mouse.up({ button });
  await drawn(page);
  return `${ms(mean(costs))} (${ms(Math.max(...costs))})`;
}

async function strokesAndPans(page: Page, spent: Spent): Promise<Figure[]> {
  const figures: Figure[] = [];
  await page.getByRole("button", { name: "Sand", exact: true }).click();
  for (const steps of ZOOM_STEPS) {
    for (const key of steps === 0 ? "0" : "+".repeat(steps)) await page.keyboard.press(key);
    await drawn(page);
    const zoom = steps === 0 ? "with all of it in view" : `at ${await page.getByTitle("Zoom to 100%").innerText()}`;
    figures.push({
      work: `a 3 x 3 terrain stroke, and a pan, on that map ${zoom}`,
      result: `${await drag(page, spent, "left")} and ${await drag(page, spent, "middle")} of JavaScript a frame (the worst frame)`,
    });
  }
  return figures;
}

/** Edits by the keyboard, with no frame between. One in ten fills the whole map; the rest are dabs of a pond. */
function editInTurn(steps: number): void {
  const [, grass, , snow, pond] = document.querySelectorAll<HTMLElement>(".terrains button");
  for (let step = 0; step < steps; step++) {
    const whole = step % 10 === 0;
    (whole ? (step % 20 === 0 ? grass : snow) : pond)?.click();
    for (const key of whole ? ["f", "ArrowDown", "Enter"] : ["b", step % 20 < 10 ? "ArrowRight" : "ArrowLeft", "Enter"])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }
}

export const run: Suite = () =>
  inBrowser("editor", async (page) => {
    const buffer = Buffer.from(encodeEggMap(largestMap()));
    // Files are then picked through a plain input, which a script can fill.
    await page.addInitScript("globalThis.showOpenFilePicker = undefined");
    await page.reload();
    // The library's cards are painted first, as they would be while a file is being picked.
    await page.waitForTimeout(4000);
    const spent = await keepTime(page);
    const picked = await timeOpening(page, "change", () =>
      page.locator("input[type=file]").setInputFiles({ name: "large.ehm", mimeType: "application/zip", buffer }),
    );
    await page.goBack();
    await page.getByText("1000 × 1000").waitFor();
    await page.waitForTimeout(4000);
    const listed = await timeOpening(page, "click", () => page.getByRole("button", { name: "Edit large.ehm" }).click());
    const frames = await strokesAndPans(page, spent);

    // The map is emptied, so that one fill takes all of it.
    for (const key of ["0", "Control+a", "Delete", "f"]) await page.keyboard.press(key);
    await drawn(page);
    const before = await spent();
    await page.mouse.click(MIDDLE.x, MIDDLE.y);
    await drawn(page);
    const fillMs = (await spent()) - before;

    await page.evaluate(editInTurn, UNDO_STEPS);
    return [
      { work: "open a 1000 x 1000 map from the editor's library", result: listed },
      { work: "open it from a picked file, which also stores it", result: picked },
      ...frames,
      { work: "fill all of it with a terrain, and draw it again", result: `${ms(fillMs)} of JavaScript` },
      {
        work: `the page's heap after ${UNDO_STEPS} undo steps, one in ten such a fill`,
        result: figure(await heapMbOf(page), " MB"),
      },
    ];
  });
