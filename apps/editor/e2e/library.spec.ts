import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, PHONE, restoreDatabase, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { button, gameFrame, newFile, openFile, openHome, pickFiles, saveAndRead } from "./editor-page.js";

const card = (page, name) => page.getByRole("listitem", { name, exact: true });
const SAMPLE = JSON.parse(readFileSync(join(ROOT, "fixtures/storage/editor-v1.json"), "utf8"));
const [OLD, LEVEL] = Object.values(SAMPLE.stores.contents).map((text) => Buffer.from(text, "base64"));

test("the library renames, duplicates and deletes, and an open game follows its choices", async ({
  page,
  site,
  context,
}) => {
  await openHome(page, site);
  await pickFiles(page, ["one.tdl", LEVEL], ["<img src=x>.tdl", OLD], ["broken.ehm", "PK no"], ["notes.pdf", "%PDF"]);
  await expect(page.getByRole("dialog")).toContainText(/broken\.ehm.*notes\.pdf.*opens \.ehm maps and \.tdl levels/s);
  await button(page, "Close").click();
  await expect(card(page, "<img src=x>.tdl").locator("b")).toHaveText("<img src=x>.tdl");
  await expect(card(page, "broken.ehm")).toHaveCount(0);

  const game = await context.newPage();
  await game.goto(`${site}tower-defense/`);
  await card(page, "one.tdl").getByLabel("Default", { exact: true }).check();
  await expect(button(game, "Play · One")).toBeVisible();

  await button(card(page, "one.tdl"), "Duplicate").click();
  await button(card(page, "one.tdl"), "Rename").click();
  await page.keyboard.type("ONE 2");
  await expect(page.getByText("already has a file of this name")).toBeVisible();
  await page.getByLabel("Name", { exact: true }).fill("Coast.tdl");
  await page.keyboard.press("Enter");
  await expect(button(game, "Play · Coast")).toBeVisible();

  await card(page, "one 2.tdl").getByLabel("In the game").uncheck();
  await expect(game.locator(".level-name b", { hasText: "One 2" })).toHaveCount(0);
  await button(card(page, "Coast.tdl"), "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(game.getByText("Coast", { exact: true })).toHaveCount(0);

  await pickFiles(page, ["one 2.tdl", OLD]);
  await button(page, "Keep both").click();
  await expect(page.locator(".top-bar h1")).toHaveText("one 3.tdl");
  expect(await saveAndRead(page)).toEqual(OLD);
});

test("a stored library opens, with its backup, its draft and its choices", async ({ page, site }) => {
  await restoreDatabase(page, site, "editor-v1.json");
  await page.goto(`${site}editor/`);
  await expect(card(page, "sample.tdl").getByLabel("Default", { exact: true })).toBeChecked();
  await button(page, "Edit sample.tdl").click();
  await button(page, "Restore it").click();
  await expect(page.locator(".cm-content")).toContainText("a draft");
  await button(page, "File").click();
  await expect(page.getByLabel("Download at each save")).not.toBeChecked();
  await button(page, "Backups").click();
  await button(page.getByRole("dialog"), "Open").click();
  await expect(page.locator(".cm-content")).toContainText("a backup");
});

test("it edits a copy of the game's own map, and tries it without storing a game", async ({ page, site }) => {
  await page.goto(`${site}editor/`);
  await button(page, /^Edit a copy of .*\.ehm/)
    .first()
    .click();
  await expect(page.locator(".top-bar h1")).toHaveText(/ 2\.ehm$/);
  await button(page, "Play").click();
  await gameFrame(page).locator("canvas.world").click();
  await page.keyboard.press("Escape");
  await button(gameFrame(page), "Back to the editor").click();
  await expect(page.locator("iframe")).toHaveCount(0);
  await button(page, "Library (Esc)").click();
  await expect(card(page, "1-duck-island 2.ehm")).toHaveCount(0);
  await page.getByRole("link", { name: "Egg Hunter" }).click();
  await expect(button(page, /^Play · /)).toBeVisible();
  await expect(page.locator(".ribbon", { hasText: "Continue" })).toHaveCount(0);
});

test("a test play ends on Back and gives the text its keys again, and a level with an error is not tried", async ({
  page,
  site,
}) => {
  await openFile(page, site, "level.tdl", LEVEL);
  const text = page.locator(".cm-content");
  await text.click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("\n# unsaved");
  await page.keyboard.press("F5");
  await expect(gameFrame(page).locator(".board canvas")).toBeVisible();
  await page.evaluate("history.back()");
  await expect(page.locator("iframe")).toHaveCount(0);
  await page.keyboard.type(" plans\nLIVES=3");
  await expect(text).toContainText("# unsaved plans");

  await page.keyboard.press("Control+Home");
  await page.keyboard.press("F5");
  await expect(page.getByText("Mend this error first.")).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
  expect(await page.evaluate("getSelection().anchorNode.parentElement.closest('.cm-line').textContent")).toBe(
    "LIVES=3",
  );
});

test("a game asks before it removes a file that has backups", async ({ page, site }) => {
  await restoreDatabase(page, site, "editor-v1.json");
  await page.goto(`${site}tower-defense/`);
  await button(page, "Remove Sample").click();
  await expect(page.getByRole("dialog")).toContainText("with its backup");
  await button(page, "Keep it").click();
  await button(page, "Remove Sample").click();
  await button(page, "Remove it").click();
  await expect(button(page, "Remove Sample")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first screen and the bar fit, and a level is played and left by touch", async ({ page, site }) => {
    await newFile(page, site, { kind: "tdl", name: "A rather long name for a level" });
    expect(await page.locator(".top-bar").evaluate((bar) => bar.scrollWidth)).toBe(360);
    await button(page, "Play").tap();
    await expect(gameFrame(page).locator(".board canvas")).toBeVisible();
    await button(page, "Back to the editor").tap();
    await button(page, "Library (Esc)").tap();
    await expect(card(page, "A rather long name for a level.tdl")).toBeVisible();
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  });
});
