import { type EggMap, encodeEggMap, resizeEggMap } from "@gridcade/eggmap";
import type { Page } from "@playwright/test";
import { takeOverFrames } from "../../../../scripts/testing/browser.js";
import { heapMbOf, inBrowser, spareGpu } from "../in-browser.js";
import { largestMap } from "../largest-map.js";
import { figure, ms, type Suite } from "../measure.js";
import { mean, median } from "../statistics.js";

/** A turn is this many frames, so that each has its share of those that draw the panels and the minimap again. */
const FRAMES_A_TURN = 20;
const WARM_UP_TURNS = 10;
const TURNS = 15;

declare function realNow(): number;
declare function runTicks(ticks: number): void;

/** Runs in the page: all its JavaScript for each of some frames that hold one tick. */
async function timeFrames(frames: number): Promise<number[]> {
  const gl = document.querySelector<HTMLCanvasElement>("canvas:not(.minimap)")?.getContext("webgl2");
  if (!gl) throw new Error("the game is not on WebGL");
  const times: number[] = [];
  while (times.length < frames) {
    const began = realNow();
    runTicks(1);
    // Components are drawn again in the microtasks that follow a frame.
    for (let turn = 0; turn < 9; turn++) await 0;
    times.push(realNow() - began);
  }
  // The emulated GPU catches up off the clock.
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return times;
}

async function play(page: Page, map: EggMap): Promise<void> {
  const ducks = map.layers[5]?.filter((element) => map.elements[element]?.type === "duck").length ?? 0;
  await spareGpu(page);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "island.ehm", mimeType: "application/zip", buffer: Buffer.from(encodeEggMap(map)) });
  await page.locator(".count.duck b", { hasText: ducks.toLocaleString("en") }).waitFor({ timeout: 120_000 });
  await takeOverFrames(page);
}

/** Milliseconds of processor time that the page's main thread has used. */
async function threadClockOf(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN);
  };
}

export const run: Suite = () =>
  inBrowser("egg-hunter", (smallPage) =>
    inBrowser("egg-hunter", async (largePage) => {
      const map = largestMap();
      // The small map is the large one's corner: the same ground under the player, and as many ducks to the acre.
      await play(smallPage, resizeEggMap(map, { width: 50, height: 50 }));
      await play(largePage, map);
      const sideOf = async (page: Page) => ({
        page,
        threadTime: await threadClockOf(page),
        turns: [] as number[],
        frames: [] as number[],
      });
      const [small, large] = [await sideOf(smallPage), await sideOf(largePage)];
      for (let turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
        for (const { page, threadTime, turns, frames } of [small, large]) {
          // The player walks to and fro, by taps.
          if (turn % 3 === 0) await page.mouse.click(turn % 6 === 0 ? 940 : 340, 380);
          const began = await threadTime();
          const times = await page.evaluate(timeFrames, FRAMES_A_TURN);
          const used = (await threadTime()) - began;
          if (turn < 0) continue;
          turns.push(process.argv.includes("--cpu") ? used / FRAMES_A_TURN : mean(times));
          frames.push(...times);
        }
      }
      const frames = large.frames.sort((a, b) => a - b);
      const slowest = frames[Math.floor(frames.length * 0.99)] as number;
      return [
        {
          work: "a frame of Egg Hunter in Chromium, 1000 x 1000 with 5,000 ducks",
          against: "a frame of its 50 x 50 corner",
          ours: median(large.turns),
          theirs: median(small.turns),
          target: { asLong: 1.5 },
        },
        {
          work: "play that 1000 x 1000 map",
          result: `99th-percentile frame ${ms(slowest)}; ${figure(await heapMbOf(largePage), " MB")} of heap`,
        },
      ];
    }),
  );
