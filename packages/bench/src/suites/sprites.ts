import { join } from "node:path";
import { bundleForPage } from "../../../../scripts/testing/browser.js";
import { inChromium, spareGpu } from "../in-browser.js";
import { ms, type Suite, times } from "../measure.js";
import type * as Crowds from "../sprite-crowd.js";
import { median } from "../statistics.js";

const SPRITES = 5000;

declare const crowds: typeof Crowds;

/** Runs in the page. The crowds take turns, and the emulated GPU catches up between frames, off the clock. */
async function timeFrames({ sizes, rounds }: { sizes: ["ours" | "actors", number][]; rounds: number }) {
  const sides = [];
  for (const [way, count] of sizes) sides.push({ crowd: await crowds[way](count), frames: [] as number[] });
  for (let round = -rounds / 2; round < rounds; round++) {
    for (const { crowd, frames } of sides) {
      const began = performance.now();
      crowd.frame();
      if (round >= 0) frames.push(performance.now() - began);
      crowd.settle();
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return sides.map(({ crowd, frames }) => ({ frames, drawn: crowd.drawn(), places: crowd.places() }));
}

export const run: Suite = async () => {
  const script = await bundleForPage(join(import.meta.dirname, "../sprite-crowd.ts"), "crowds");
  return inChromium(async (page) => {
    // An isolated page has a finer clock.
    const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
    await page.route("http://localhost/", (route) => route.fulfill({ contentType: "text/html", headers, body: "" }));
    const time = async (rounds: number, ...sizes: ["ours" | "actors", number][]): Promise<[number, number]> => {
      await page.goto("http://localhost/");
      await spareGpu(page);
      await page.addScriptTag({ content: script });
      const sides = await page.evaluate(timeFrames, { sizes, rounds });
      for (const [side, { drawn, places }] of sides.entries()) {
        const [way, count] = sizes[side] ?? [];
        if (drawn !== count) throw new Error(`${way} drew ${drawn} sprites of ${count}`);
        const astray = sides[0]?.places.findIndex((place, at) => Math.abs(place - (places[at] as number)) > 0.01);
        if (astray !== -1) throw new Error(`${way} moved sprite ${(astray as number) >> 1} to another place`);
      }
      return sides.map(({ frames }) => median(frames)) as [number, number];
    };
    const [ours, theirs] = await time(30, ["ours", SPRITES], ["actors", SPRITES]);
    const [usual, many] = await time(12, ["ours", SPRITES], ["ours", 10 * SPRITES]);
    return [
      {
        work: "5,000 moving sprites in Chromium, JavaScript a frame",
        against: "Excalibur `Actor`s",
        ours,
        theirs,
        target: { asFast: 15 },
      },
      { work: "50,000 moving sprites", result: `${ms(many)}: ${times(many / usual / 10)} the time a sprite of 5,000` },
    ];
  });
};
