import { fileOf } from "../../../packages/game-egg-hunter/src/testing/island.js";
import { expect, PHONE } from "../../../scripts/testing/browser.js";
import { button, gameFrame, openFile, openHome, pickFiles, press, saveAndRead, test } from "./editor-page.js";
import { centreOf, dragMouse, lineOf } from "./level-designer.js";
import { choose, openSea, savedMap } from "./map-board.js";
import { countDrafts } from "./stored.js";

const LEVEL = "LIFE=5\nMONEY=100\nPATH=3R1D3R\nWAVES=[(1,1)_(2,2)];[(3,1)]\n";
const field = (page, label) => page.getByLabel(label, { exact: true });
const card = (page, name) => page.getByRole("listitem", { name, exact: true });
const monster = (page, index) => page.locator(".level-monster").nth(index);

/** With no Enter. */
async function typeIn(page, label, text) {
  await field(page, label).click();
  await press(page, "Control+a");
  await page.keyboard.type(text);
}

test("a typed number outlasts a drag, a save, a game and a reload", async ({ page, site }) => {
  await openFile(page, site, "cove.tdl", LEVEL);
  await typeIn(page, "Gold", "500");
  const [x, y] = await centreOf(monster(page, 1));
  await dragMouse(page, [x, y], [x + 40, y]);
  await expect(lineOf(page, "WAVES")).not.toContainText("(2,2)");
  await expect(lineOf(page, "MONEY")).toHaveText("MONEY=500");

  await typeIn(page, "Gold", "777");
  await press(page, "F5");
  await expect(gameFrame(page).getByText("777", { exact: true })).toBeVisible();
  await press(page, "F5");
  await typeIn(page, "Lives", "12");
  expect(String(await saveAndRead(page))).toContain("LIFE=12\nMONEY=777\n");

  await typeIn(page, "Lives", "7");
  await expect.poll(() => countDrafts(page)).toBe(1);
  page.on("dialog", (warning) => warning.accept());
  await page.reload();
  await button(page, "Restore it").click();
  await expect(lineOf(page, "LIFE")).toHaveText("LIFE=7");
});

test("a delay goes to the wave that it was typed for; Esc and undo take a number back whole", async ({
  page,
  site,
}) => {
  await openFile(page, site, "cove.tdl", LEVEL);
  await button(page, /^Wave 1/).click();
  await typeIn(page, "Delay (s)", "3");
  await monster(page, 2).click();
  await expect(lineOf(page, "WAVES")).toHaveText("WAVES=[(1,3)_(2,3)];[(3,1)]");
  await expect(field(page, "Delay (s)")).toHaveValue("1");

  for (const key of ["Escape", "Control+z"]) {
    await typeIn(page, "Gold", "6000");
    await press(page, key);
    await expect(field(page, "Gold")).toHaveValue("100");
  }
  await press(page, "Control+z");
  await expect(lineOf(page, "WAVES")).toHaveText("WAVES=[(1,1)_(2,2)];[(3,1)]");
  await expect(page.locator(".top-bar .state")).toHaveText("Saved");
});

test("a number that is refused says why, and changes nothing", async ({ page, site }) => {
  await openFile(page, site, "cove.tdl", LEVEL);
  await typeIn(page, "Lives", "12345");
  await monster(page, 0).click();
  await expect(page.getByText("Lives: type a whole number from 1 to 9,999.")).toBeVisible();
  await expect(field(page, "Lives")).toHaveValue("12345");
  await typeIn(page, "Delay (s)", "4s");
  await monster(page, 2).click();
  await expect(page.getByText("Delay (s) was not changed: type a number")).toBeVisible();
  await typeIn(page, "Count", "300");
  await button(page, "New wave").click();
  await expect(field(page, "Count")).toBeFocused();
  await expect(page.locator(".top-bar .state")).toHaveText("Saved");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, locale: "fr-FR" });

  test("a typed number outlasts a tap on another monster or tab", async ({ page, site }) => {
    await openFile(page, site, "cove.tdl", LEVEL);
    await button(page, "Vagues").tap();
    await monster(page, 0).tap();
    const delay = page.locator(".level-selection input");
    await delay.tap();
    await page.keyboard.type(",5");
    await monster(page, 2).tap();
    await delay.tap();
    await page.keyboard.type("0");
    await button(page, /^Texte/).tap();
    await expect(lineOf(page, "WAVES")).toHaveText("WAVES=[(1,1.5)_(2,2)];[(3,10)]");
  });
});

test("a map's fields keep what is typed, and what cannot stand is told at the time", async ({ page, site }) => {
  const board = await openSea(page, site);
  await board.click([2, 2]);
  await choose(page, "Player");
  await board.click([2, 2]);
  await choose(page, "Sea");
  await board.click([2, 2]);
  await expect(page.getByText("The player at 2, 2 is now in the sea")).toBeVisible();

  await choose(page, "Burrow (passage)");
  await board.click([9, 6]);
  await button(page, "Point at its exit").click();
  await board.click([8, 6]);
  await typeIn(page, "Column", "10");
  await board.click([7, 7]);

  await button(page, "Map").click();
  await button(page, "Map settings").click();
  await page.getByLabel("Shortest life").pressSequentially("500");
  await button(page, "Done").click();
  await expect(page.getByText("the shortest life, 500 s, cannot be over the longest, 330 s")).toBeVisible();
  await page.getByLabel("Longest life").pressSequentially("600");
  expect((await savedMap(page)).meta).toMatchObject({
    timings: { duckShortestLife: 500, duckLongestLife: 600 },
    passages: [{ x: 9, y: 6, to: { x: 10, y: 6 } }],
  });
});

test("resizing, replacing or deleting a map names the passages that lead to it", async ({ page, site }) => {
  const home = fileOf("@O", { passages: [{ x: 1, y: 0, to: { map: "cave.ehm", x: 5, y: 0 } }] });
  const warning = page.getByRole("dialog").getByRole("alert");
  await openHome(page, site);
  await pickFiles(page, ["home.ehm", home.bytes], ["cave.ehm", fileOf("@.....").bytes]);
  for (const ask of [
    () => button(card(page, "cave.ehm"), "Delete").click(),
    () => pickFiles(page, ["cave.ehm", fileOf("@").bytes]),
  ]) {
    await ask();
    await expect(warning).toContainText("home.ehm, passage at 1, 0");
    await press(page, "Escape");
  }

  await button(page, "Edit cave.ehm").click();
  await button(page, "Map").click();
  await button(page, "Resize").click();
  await typeIn(page, "Columns", "10");
  await expect(page.getByRole("dialog")).toContainText("Passages from home.ehm will follow");
  await field(page, "Top left").check();
  await expect(page.getByRole("dialog")).not.toContainText("home.ehm");
  await typeIn(page, "Columns", "3");
  await expect(warning).toContainText("its exit is cut off");
  await button(page, "Resize anyway").click();
  await expect(page.getByText("The resize broke a passage on home.ehm")).toBeVisible();
});
