import { join } from "node:path";
import type { Page } from "@playwright/test";
import { bundleForPage } from "../../../../scripts/testing/browser.js";
import { inChromium, spareGpu, threadTimesOf } from "../in-browser.js";
import type { Ratio, Suite } from "../measure.js";
import type { Work } from "../sprites/crowd.js";
import type * as SpritePage from "../sprites/page.js";
import { mean, median } from "../statistics.js";

/** A function that is called once a frame takes a few seconds of play to reach the last tier of the compiler. */
const WARM_UP_TURNS = 12;
const TURNS = 9;
const MOST_DIFFERENCE = 0.001;
const WORKS: Record<string, Work & { framesATurn: number }> = {
  "20,000 moving sprites": { count: 20_000, framesATurn: 15 },
  "20,000 moving sprites, rotated and tinted": { count: 20_000, rotated: true, framesATurn: 15 },
  "2,000 sprites sorted by depth over a scrolling tile map": { count: 2000, onMap: true, framesATurn: 60 },
};
const NAMES: Record<SpritePage.Engine, string> = {
  ours: "our view",
  pixiSprites: "PixiJS `Sprite`",
  phaserImages: "Phaser `Image`",
  pixiParticles: "PixiJS `ParticleContainer`",
};

declare const sprites: typeof SpritePage;

/** The milliseconds that a frame takes in each engine. They take turns, and must end on the same picture. */
async function timeFrames(page: Page, engines: SpritePage.Engine[], work: Work, frames: number): Promise<number[]> {
  const drawAgain = await spareGpu(page);
  const sides = await page.evaluateHandle(
    ({ engines, work }) => Promise.all(engines.map((engine) => sprites.open(engine, work))),
    { engines, work },
  );
  const run = (turns: number): Promise<void> =>
    sides.evaluate((all, { turns, frames }) => sprites.runInTurns(all, turns, frames), { turns, frames });
  await run(WARM_UP_TURNS);
  const times = await threadTimesOf(page, () => run(TURNS));
  await drawAgain();
  const differences = await sides.evaluate((all) => sprites.differences(all));
  for (const [side, share] of differences.entries())
    if (share > MOST_DIFFERENCE)
      throw new Error(`${(100 * share).toFixed(2)}% of ${engines[side]}'s picture is not ours`);
  // The mean of a turn has its share of garbage collection, which the median of all frames would leave out.
  return engines.map((engine) => {
    const all = times.get(engine) ?? [];
    if (all.length !== TURNS * frames) throw new Error(`the trace holds ${all.length} frames of ${engine}`);
    return median(Array.from({ length: TURNS }, (_, turn) => mean(all.slice(turn * frames, (turn + 1) * frames))));
  });
}

export const run: Suite = async () => {
  const script = await bundleForPage(join(import.meta.dirname, "../sprites/page.ts"), "sprites");
  return inChromium(async (page) => {
    const body = '<body style="visibility: hidden">';
    await page.route("http://localhost/", (route) => route.fulfill({ contentType: "text/html", body }));
    const lines: Ratio[] = [];
    for (const [name, { framesATurn, ...work }] of Object.entries(WORKS)) {
      await page.goto("http://localhost/");
      await page.addScriptTag({ content: script });
      const peers: SpritePage.Engine[] = ["pixiSprites", "phaserImages"];
      // Particles are not sorted.
      if (!work.onMap) peers.push("pixiParticles");
      const [ours, ...theirs] = await timeFrames(page, ["ours", ...peers], work, framesATurn);
      for (const [at, peer] of peers.entries()) {
        lines.push({
          work: `${name}, JavaScript a frame`,
          against: NAMES[peer],
          ours: ours as number,
          theirs: theirs[at] as number,
          target: peer === "pixiParticles" ? { asLong: 2 } : { asFast: 2 },
        });
      }
    }
    return lines;
  });
};
