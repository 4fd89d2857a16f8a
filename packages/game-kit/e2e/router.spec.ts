import { join } from "node:path";
import { bundleForPage, expect, test } from "../../../scripts/testing/browser.js";

let script = "";
test.beforeAll(async () => {
  script = await bundleForPage(join(import.meta.dirname, "screens.ts"), "screens");
});

/** Each step is what is done, then the screen and the number of dialogs that follow. */
const WALKS = {
  "Back closes one dialog at a time, then leaves the screen": [
    "Go to a: a 0",
    "Open: a 1",
    "Open: a 2",
    "Back: a 1",
    "Back: a 0",
    "Back: first 0",
    "Forward: a 0",
  ],
  "dialogs that were closed leave no dead step": [
    "Go to a: a 0",
    "Open: a 1",
    "Escape: a 0",
    "Open: a 1",
    "Close: a 0",
    "Back: first 0",
  ],
  "nor does one from which another screen was reached": [
    "Go to a: a 0",
    "Open: a 1",
    "Go to b: b 0",
    "Back: a 0",
    "Back: first 0",
  ],
  "a screen that is replaced from a dialog is left out": [
    "Go to a: a 0",
    "Open: a 1",
    "Replace by c: c 0",
    "Open: c 1",
    "Back: c 0",
    "Back: first 0",
  ],
  "a reload under a dialog leaves no dead step": ["Go to a: a 0", "Open: a 1", "Reload: a 0", "Back: first 0"],
};

test("Back and Esc return to where the player was", async ({ page, site }) => {
  const body = `<meta charset="utf-8"><div id="app"></div><script src="screens.js"></script>`;
  await page.route(`${site}screens?*`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.route(`${site}screens.js`, (route) => route.fulfill({ contentType: "text/javascript", body: script }));
  const acts = {
    Back: () => page.evaluate("history.back()"),
    Forward: () => page.evaluate("history.forward()"),
    Reload: () => page.reload(),
    Escape: () => page.keyboard.press("Escape"),
  };
  for (const [at, [name, steps]] of Object.entries(WALKS).entries()) {
    await page.goto(`${site}screens?${at}`);
    for (const step of steps) {
      const [act, place] = step.split(": ");
      await (acts[act]?.() ?? page.getByRole("button", { name: act }).click());
      await expect(page.locator("h1"), `${name}, at ${step}`).toHaveText(place);
    }
  }
});
