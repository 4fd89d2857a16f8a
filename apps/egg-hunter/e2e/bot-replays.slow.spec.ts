import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { search } from "@gridcade/game-egg-hunter/bot";
import { setupOfMap } from "@gridcade/game-egg-hunter/check";
import { eggHunter } from "@gridcade/game-egg-hunter/rules";
import { playtest } from "@gridcade/playtest";
import { encodeReplay } from "@gridcade/render-loop";
import { expect, test } from "../../../scripts/testing/browser.js";
import { corpusFolder } from "../../../scripts/testing/samples.js";
import { pick } from "./page.js";

const OURS = { "1-duck-island.ehm": 24, "2-amber-dunes.ehm": 36, "3-frost-peaks.ehm": 48 };
const INTRO = join(corpusFolder("ehm"), "Intro.ehm");

async function watchWin(page, site, setup, quota) {
  const result = playtest(eggHunter, { setup, search });
  expect(result.verdict).toBe("won");
  await page.goto(`${site}egg-hunter/`);
  await pick(page, "win.replay.json", encodeReplay(result.replay()));
  await page.getByRole("slider").press("End");
  await expect(page.getByText("End of the replay")).toBeVisible();
  await expect(page.locator(".replay-summary")).toHaveText(new RegExp(` ${quota}$`));
  await expect(page.locator(".replay-viewer").getByRole("alert")).toHaveCount(0);
}

for (const [name, quota] of Object.entries(OURS)) {
  test(`the bot's win of ${name} plays to its last quota`, async ({ page, site, request }) => {
    const maps = new Map();
    for (const each of Object.keys(OURS))
      maps.set(each, await (await request.get(`${site}egg-hunter/maps/${each}`)).body());
    const setup = setupOfMap({ name, bytes: maps.get(name) }, (linked) => maps.get(linked));
    await watchWin(page, site, setup, quota);
  });
}

test("the bot's win of the original game's Intro.ehm plays to its last quota", async ({ page, site }) => {
  test.skip(!existsSync(INTRO), "the corpus is absent");
  await watchWin(page, site, setupOfMap({ name: "Intro.ehm", bytes: readFileSync(INTRO) }), 6);
});
