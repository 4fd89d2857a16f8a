import { join } from "node:path";
import { expect, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { openProxy } from "../../../scripts/testing/proxy.js";
import { startHost } from "../../../scripts/testing/servers.js";
import { button } from "./player.js";

const shipsOn = async (page) => (await page.locator(".field").getAttribute("data-ships"))?.split(",").map(Number);
const RIGHT_EDGE = 468;

/** Runs in the page. Counts the frames from the next key until the one that shows this ship elsewhere. */
function countFramesToAnswer(field, seat) {
  const place = () => field.dataset.ships.split(",")[seat];
  globalThis.framesToAnswer = new Promise((resolve) => {
    function count() {
      const before = place();
      let frames = 0;
      // The attribute is set after each frame is drawn.
      new MutationObserver(() => {
        frames++;
        if (place() !== before) resolve(frames);
      }).observe(field, { attributeFilter: ["data-ships"] });
    }
    addEventListener("keydown", count, { once: true, capture: true });
  });
}

test("with 150 ms added each way, one's own ship answers within three frames, and a reload returns to the match", async ({
  browser,
  uncaught,
}) => {
  // An empty sky, so that the match lasts as long as the test takes.
  const host = await startHost({
    page: process.env.GRIDCADE_SITE ?? join(ROOT, "apps/arcade/dist"),
    invadersNumbers: { firstBatchSeconds: 1e6 },
  });
  const network = await openProxy(host.url, { delay: 150 });
  // Not the fixture's context, which holds frames back.
  const context = await browser.newContext({ locale: "en-GB", viewport: { width: 360, height: 440 } });
  context.on("weberror", (event) => uncaught.push(event.error()));
  try {
    const [first, second] = [await context.newPage(), await context.newPage()];
    for (const page of [second, first]) await page.goto(`${network.url}invaders/`);
    await button(first, "Classic").click();
    for (const page of [second, first]) await button(page, "Two ships").click();
    await button(first, "Open a room").click();
    await second.getByPlaceholder("Room code").fill(await first.locator(".room-code").innerText());
    await second.keyboard.press("Enter");
    await expect(first.locator(".link-quality")).toHaveText(/^(?:[3-9]\d\d|\d{4,}) ms$/);
    await expect.poll(() => shipsOn(second)).toEqual([317, 151]);

    await first.locator(".field").evaluate(countFramesToAnswer, 0);
    await first.keyboard.down("ArrowRight");
    expect(await first.evaluate("framesToAnswer")).toBeLessThanOrEqual(3);
    await expect.poll(() => shipsOn(second)).toEqual([RIGHT_EDGE, 151]);
    await first.keyboard.up("ArrowRight");

    await second.reload();
    await expect.poll(() => shipsOn(second)).toEqual([RIGHT_EDGE, 151]);
    await expect(second.locator(".room-cover")).toHaveCount(0);
    await second.keyboard.down("ArrowLeft");
    for (const page of [first, second]) await expect.poll(() => shipsOn(page)).toEqual([RIGHT_EDGE, 0]);
  } finally {
    await context.close();
    network.close();
    await host.stop();
  }
});
