import { encodeEggMap } from "@gridcade/eggmap";
import { costOfFrames } from "../in-browser.js";
import { largestMap } from "../largest-map.js";
import { figure, ms, type Suite } from "../measure.js";

export const run: Suite = async () => {
  const bytes = encodeEggMap(largestMap());
  const { meanMs, p99Ms, heapMb } = await costOfFrames(
    "egg-hunter",
    async (page) => {
      await page
        .locator("input[type=file]")
        .setInputFiles({ name: "large.ehm", mimeType: "application/zip", buffer: Buffer.from(bytes) });
      await page.locator(".count.duck b", { hasText: "5,000" }).waitFor({ timeout: 120_000 });
    },
    // The player walks to and fro, by taps.
    async (page, frame) => void (frame % 60 === 0 && (await page.mouse.click(frame % 120 === 0 ? 940 : 340, 380))),
  );
  return [
    {
      work: "play a 1000 x 1000 map with 5,000 ducks in Chromium, for 600 frames",
      result: `${ms(meanMs)} of JavaScript a frame (99th percentile ${ms(p99Ms)}); ${figure(heapMb, " MB")} of heap`,
    },
  ];
};
