import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../../../../scripts/testing/engines/test.js";
import { fixtureFolder } from "../../../../scripts/testing/samples.js";

// Each engine has its own streams to compress with, and its own errors for one that ends early.
test("a stored link opens, and so does one that is made here; a cut one gets its message", async ({ tab, site }) => {
  async function open(link) {
    await tab.driver.get("about:blank");
    await tab.driver.get(link);
  }
  await tab.resize(640, 480);
  await open(`${site}egg-hunter/#${readFileSync(join(fixtureFolder("links"), "egg-hunter-v1.txt"), "utf8")}`);
  await tab.click("button", /^Play$/);
  await tab.click("button", /^Menu$/);
  await tab.click("button", /^Share$/);
  const field = await tab.find("dialog [readonly]");
  await expect.poll(() => field.getProperty("value")).toMatch(/#link\//);
  const link = await field.getProperty("value");

  await open(link);
  await tab.find("h1", /Duck Island/);
  await open(link.slice(0, -20));
  await tab.find("[role=alert]", /cut short/);
});
