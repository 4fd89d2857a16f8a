import { expect, test } from "../../../scripts/testing/browser.js";
import { atan2, cos, sin } from "../src/index.js";
import { trigSamples } from "../src/testing/trig-samples.js";
import { openPage } from "./page.js";

test("sin, cos and atan2 give a browser the numbers that they give Node", async ({ page }) => {
  await openPage(page);
  const theirs = await page.evaluate(`(${trigSamples})(core).join()`);
  expect(theirs === trigSamples({ sin, cos, atan2 }).join()).toBe(true);
});
