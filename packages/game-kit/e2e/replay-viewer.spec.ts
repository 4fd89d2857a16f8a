import { join } from "node:path";
import { bundleForPage, expect, takeOverFrames, test } from "../../../scripts/testing/browser.js";

let script = "";
test.beforeAll(async () => {
  script = await bundleForPage(join(import.meta.dirname, "counting-game.ts"), "counting");
});

/** Shows the viewer, and gives the function that lets time pass. */
async function watch(page, failsAt) {
  await page.addScriptTag({ content: script });
  const runTicks = await takeOverFrames(page);
  await page.evaluate((at) => counting.watch(at), failsAt);
  await runTicks(0);
  return runTicks;
}

test("the viewer says when a replay has ended, and offers it again", async ({ page }) => {
  const runTicks = await watch(page);
  const end = page.getByText("End of the replay");
  await runTicks(60);
  await expect(page.getByTitle("Count")).toHaveText("20");
  await expect(end).toBeVisible();

  await page.getByRole("button", { name: "Watch again" }).click();
  await runTicks(0);
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  await expect(end).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const failsAt of ["start", 5]) {
  test(`a game that fails at ${failsAt} stops the viewer, which says why, as text`, async ({ page }) => {
    const runTicks = await watch(page, failsAt);
    await runTicks(60);
    await expect(page.getByRole("alert")).toHaveText("This replay cannot be played: <b>the bridge</b> is out");
    await expect(page.getByTitle("Count")).toHaveText(failsAt === "start" ? "0" : "5");
    await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  });
}
