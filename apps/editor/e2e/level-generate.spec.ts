import { generateLevel, levelNameOf } from "@gridcade/game-tower-defense/generate";
import { parseTdl } from "@gridcade/tdl-parser";
import { expect } from "../../../scripts/testing/browser.js";
import { button, openHome, saveAndRead, test } from "./editor-page.js";

test("a level is generated after a cancelled try, replaces nothing, and is shared", async ({ page, site }) => {
  const name = levelNameOf("53");
  // The first worker never answers, so that Cancel always comes in time.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    let first: Worker;
    Worker.prototype.postMessage = function (...message) {
      first ??= this;
      if (this !== first) postMessage.apply(this, message);
    };
  });
  await openHome(page, site);
  const form = page.getByRole("dialog");
  await button(page, "Generate a level").click();
  await form.getByLabel("Seed").fill("53");
  await expect(form.getByLabel("Name")).toHaveValue(name);
  await button(form, "Create").click();
  await expect(form.getByRole("progressbar")).toBeVisible();
  await button(form, "Cancel").click();
  await expect(button(form, "Create")).toBeFocused();

  await form.getByLabel("Difficulty").selectOption("2");
  await button(form, "Create").click();
  await expect(page.locator(".top-bar h1")).toHaveText(`${name}.tdl`);
  await expect(page.locator(".level-verdict")).toContainText("Difficulty 2 of 5");
  expect(parseTdl(await saveAndRead(page)).level).toEqual(generateLevel({ seed: "53", difficulty: 2 }));

  await button(page, "Share").click();
  await expect(form.getByRole("textbox")).toHaveValue(new RegExp(`^${site}tower-defense/#link/.`));
  await page.keyboard.press("Escape");
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("oops");
  await button(page, "Share").click();
  await expect(form.getByRole("alert")).toContainText("Mend them");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+z");

  await page.locator(".top-bar button").first().click();
  await button(page, "Generate a level").click();
  await form.getByLabel("Seed").fill("53");
  await expect(form.getByLabel("Name")).toHaveValue(new RegExp(`^${name}.+2`));
});
