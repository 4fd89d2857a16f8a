import { join } from "node:path";
import { test } from "../../../../scripts/testing/engines/test.js";
import { ROOT } from "../../../../scripts/testing/outside-project.js";
import { expectSoundRight } from "../expect-sound.js";

// All games' files come from one encoder, and Chromium checks each of them.
test("tracks loop with no gap or click, and effects start at once", async ({ tab, site }) => {
  await tab.driver.get(site);
  const call = await tab.load(join(ROOT, "scripts/testing/sound-check.ts"));
  expectSoundRight(await call("checkSound", `${site}invaders/`));
});
