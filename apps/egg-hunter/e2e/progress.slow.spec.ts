import { createHash } from "node:crypto";
import { fileOf, STILL } from "../../../packages/game-egg-hunter/src/testing/island.js";
import { expect, test } from "../../../scripts/testing/browser.js";
import { driver } from "./driver.js";
import { button, count, countedIn, pick } from "./page.js";

const farm = (picture, title) => fileOf(picture, { title, quotas: [1, 9], timings: { ...STILL, hatch: 0.1 } }).bytes;
const card = (page, name) => page.locator(".level-open", { hasText: name });

async function earnFirstMedal(page) {
  await expect(count(page, "medal")).toHaveText("0 / 1");
  await page.keyboard.down("ArrowRight");
  await button(page, /^Deposit/).click();
  await page.keyboard.up("ArrowRight");
  await expect(count(page, "medal")).toHaveText("1 / 9");
}

async function leave(page) {
  await driver.openMenu(page);
  await driver.leave(page);
}

test("a medal and a game outlast a new title, a copy has neither, and the game outlasts an edit and a removal", async ({
  page,
  site,
}) => {
  await page.goto(`${site}egg-hunter/`);
  await pick(page, "farm.ehm", farm("@eN~ d..~", "Farm"));
  await earnFirstMedal(page);
  await leave(page);

  await pick(page, "farm.ehm", farm("@eN~ d..~", "Ranch"));
  await button(page, "Replace it").click();
  await expect(count(page, "medal")).toHaveText("1 / 9");
  await leave(page);
  const hash = createHash("sha256").update(farm("@eN~ d..~", "Ranch")).digest("hex");
  await page.goto(`${site}egg-hunter/#/play/${hash}`);
  await expect(count(page, "medal")).toHaveText("1 / 9");
  await leave(page);
  await pick(page, "copy.ehm", farm("@eN~ d..~", "Copy"));
  await expect(count(page, "medal")).toHaveText("0 / 1");
  await leave(page);
  await expect(card(page, "Ranch")).toContainText("Continue");
  await expect(card(page, "Ranch").getByRole("img", { name: "1 quota of 2 met" })).toBeVisible();
  await expect(card(page, "Copy").getByRole("img", { name: "0 quotas of 2 met" })).toBeVisible();

  await pick(page, "farm.ehm", farm("@eN~ de.~", "Ranch"));
  await button(page, "Replace it").click();
  await expect(count(page, "medal")).toHaveText("0 / 1");
  await button(page, "Continue the old game").click();
  await expect(count(page, "medal")).toHaveText("1 / 9");
  await leave(page);
  await expect(card(page, "Ranch").getByRole("img", { name: "0 quotas of 2 met" })).toBeVisible();

  await button(page, "Remove Ranch").click();
  await button(page, "Remove it").click();
  await expect(card(page, "Ranch")).toBeHidden();
  await button(page, "Saved games").click();
  await button(page, /^Autosave Farm · 1 hatched/).click();
  await expect(count(page, "medal")).toHaveText("1 / 9");
});

test("loading a named save can be undone; a lost focus pauses; Space reaches the game after a click", async ({
  page,
  site,
}) => {
  await page.goto(`${site}egg-hunter/`);
  await pick(page, "farm.ehm", farm("@eN~ d..~", "Farm"));
  await driver.openMenu(page);
  await button(page, "Save or load").click();
  await page.getByLabel("Name of the save").fill("Start");
  await page.keyboard.press("Enter");
  await expect(button(page, /^Start Farm/)).toBeVisible();
  await page.keyboard.press("Escape");
  await driver.advance(page);
  await expect(count(page, "basket")).toHaveText("1");

  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await button(page, "Save or load").click();
  await button(page, /^Start Farm/).click();
  await expect(count(page, "basket")).toHaveText("0");
  await expect(page.getByRole("dialog")).toBeHidden();
  await button(page, "Undo").click();
  await expect(count(page, "basket")).toHaveText("1");

  await countedIn(page);
  await button(page, /^Speed/).click();
  await page.keyboard.press("ArrowRight");
  await expect(button(page, /^Deposit/)).toBeVisible();
  await page.keyboard.press("Space");
  await expect(count(page, "medal")).toHaveText("1 / 9");
  await expect(button(page, /^Speed/)).toContainText("4×");
});

test("a medal and a game outlast the renaming of a map that a passage leads to, and its undoing", async ({
  page,
  site,
}) => {
  const passages = [{ x: 3, y: 1, to: { map: "cave.ehm", x: 0, y: 0 } }];
  const home = fileOf("@eN.~ d..O~", { title: "Farm", quotas: [1, 9], timings: { ...STILL, hatch: 0.1 }, passages });
  await page.goto(`${site}egg-hunter/`);
  await pick(page, "cave.ehm", farm("@eN~ d..~", "Cave"));
  await expect(count(page, "medal")).toHaveText("0 / 1");
  await leave(page);
  await pick(page, "farm.ehm", home.bytes);
  await earnFirstMedal(page);
  await leave(page);

  for (const [from, to] of [
    ["cave", "den"],
    ["den", "cave"],
  ]) {
    await page.goto(`${site}editor/`);
    await button(page.getByRole("listitem", { name: `${from}.ehm` }), "Rename").click();
    await page.getByLabel("Name", { exact: true }).fill(to);
    await page.keyboard.press("Enter");
    await expect(page.locator(".notices")).toContainText("were updated in farm.ehm");
    await page.goto(`${site}egg-hunter/`);
    await expect(card(page, "Farm")).toContainText("Continue");
    await expect(card(page, "Farm").getByRole("img", { name: "1 quota of 2 met" })).toBeVisible();
  }
});
