import { checkLevel } from "@gridcade/game-tower-defense/check";
import { dragFinger, expect, PHONE, pixelsOf } from "../../../scripts/testing/browser.js";
import { button, gameFrame, newFile, openFile, saveAndRead, test } from "./editor-page.js";
import { centreOf, dragMouse, lineOf, textOf, tilesOn } from "./level-designer.js";

const SMALL = "LIFE=5\nMONEY=100\nPATH=3R1D3R\nPADDING=1,1,1,1\nWAVES=[(1,1)_(2,2)]\n";

test("a level is drawn, given waves, judged by the bot, watched and played", async ({ page, site }) => {
  await newFile(page, site, { kind: "tdl", name: "Bay", columns: 16, rows: 10 });
  await expect(lineOf(page, "PATH")).toHaveText("PATH=4R2D4R");
  const tile = await tilesOn(page);
  await dragMouse(page, tile(8, 2), tile(12, 2), tile(11, 2), tile(11, -1), tile(7, -1));
  await expect(lineOf(page, "PATH")).toHaveText("PATH=4R2D7R3U4L");
  await dragMouse(page, tile(1, 0), tile(1, 4), tile(6, 4), tile(6, 2));
  await expect(lineOf(page, "PATH")).toHaveText("PATH=1R4D5R2U5R3U4L");
  await page.keyboard.press("Control+z");
  await expect(lineOf(page, "PATH")).toHaveText("PATH=4R2D7R3U4L");
  for (const key of ["ArrowDown", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(lineOf(page, "PATH")).toHaveText("PATH=4R2D7R3U4L1D");
  await expect(page.locator(".level-size")).toContainText("16 × 10");

  await button(page, "Ninja").click();
  await page.getByLabel("Count").fill("3");
  await button(page, "New wave").click();
  const ninja = await centreOf(page.locator(".level-monster").last());
  const second = ninja[0] - (await centreOf(page.locator(".level-monster").nth(-2)))[0];
  await dragMouse(page, ninja, [ninja[0] + 2 * second, ninja[1]]);
  await page.getByLabel("Kind").selectOption({ label: "Mage" });
  await button(page, /^Wave 3/).click();
  await button(page, "Move the wave earlier").click();
  await expect(page.locator(".cm-line").nth(12)).toHaveText("  [(9,1)_(9,1)_(2,3)];");

  await expect(page.getByRole("heading", { name: "Winnable" })).toBeVisible();
  await expect(page.locator(".level-verdict")).toContainText(/Difficulty \d of 5/);
  await expect(page.locator(".level-chart .lives td")).toHaveText(["20", "20", "20"]);
  await button(page, "Watch the win").click();
  await expect(gameFrame(page).locator(".replay-summary")).toContainText("/3");
  await expect(gameFrame(page).getByRole("slider")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator("iframe")).toHaveCount(0);

  const saved = await saveAndRead(page);
  expect(checkLevel(saved)).toMatchObject({ diagnostics: [], level: { waves: { length: 3 } } });
  expect(String(saved).match(/^#/gm)).toHaveLength(4);
  await page.keyboard.press("F5");
  await expect(gameFrame(page).getByRole("button", { name: /^Call now/ })).toBeVisible();
});

test("the text completes, explains and mends, and is undone to the bytes that were opened", async ({ page, site }) => {
  const bytes = Buffer.from(`\ufeff# <img src=x> é\n${SMALL}`.replaceAll("\n", "\r\n"));
  await openFile(page, site, "cove.tdl", bytes);
  await page.locator(".tdl-monster").last().hover();
  await expect(page.locator(".tdl-hover")).toContainText("25 health");
  await page.locator(".tdl-monster").last().click();
  await expect(page.locator(".level-monster.chosen")).toHaveAttribute("title", "Mage, 3 s");

  for (const key of ["End", "ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.type("_(gia");
  await page
    .getByRole("listbox")
    .getByRole("option", { name: /Stone giant/ })
    .click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type(",5");
  await expect(page.locator(".level-board")).toContainText("This is the last level that had none");
  await expect(page.getByLabel("Lives", { exact: true })).toBeDisabled();
  await lineOf(page, "LIFE").click();
  await button(page, /^Line 6/).click();
  expect(await page.evaluate("String(getSelection())")).toBe("1,5");
  await button(page, "Write 1.5").click();
  await expect(lineOf(page, "WAVES")).toHaveText("WAVES=[(1,1)_(2,2)_(10,1.5)]");

  await page.getByLabel("Lives", { exact: true }).fill("1");
  await page.keyboard.press("Enter");
  await page.getByLabel("Gold", { exact: true }).fill("50");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "No win found" })).toBeVisible();
  await expect(page.locator(".level-verdict")).toContainText("wave 1 of 1");
  const edited = String(bytes).replace("LIFE=5", "LIFE=1").replace("=100", "=50").replace(")]", ")_(10,1.5)]");
  expect(String(await saveAndRead(page))).toBe(edited);

  await lineOf(page, "LIFE").click();
  // How typing is grouped into steps depends on its speed, but each press must take one back.
  while (await button(page, /^Undo/).isEnabled()) {
    const before = await textOf(page);
    await page.keyboard.press("Control+z");
    await expect.poll(() => textOf(page)).not.toBe(before);
  }
  expect(await saveAndRead(page)).toEqual(bytes);
});

test("a huge level is edited as text, and checked off the main thread", async ({ page, site }) => {
  await openFile(page, site, "horde.tdl", SMALL.replace("[", `[(11,1)_${"(1,0)_".repeat(30_000)}`));
  await expect(page.locator(".level-board")).toContainText("edited as text alone");
  await button(page, "Write (1,1)").click();
  await expect(page.getByText("No problems")).toBeVisible();
});

test("a level in a code page takes other letters once its encoding is chosen", async ({ page, site }) => {
  await openFile(page, site, "wood.tdl", Buffer.from(`# \xeb\xe5\xf1\n${SMALL}`, "latin1"));
  const type = async () => {
    await lineOf(page, "#").click();
    await page.keyboard.press("End");
    await page.keyboard.insertText("ок");
  };
  await type();
  await expect(page.getByRole("alert").filter({ hasText: "Convert the file first" })).toBeVisible();
  await expect(lineOf(page, "#")).toHaveText("# ëåñ");
  await page.getByLabel("The file's encoding").selectOption("Windows-1251");
  await button(page, "Convert to UTF-8").click();
  await type();
  expect(Buffer.from(await saveAndRead(page)).toString()).toBe(`# лесок\n${SMALL}`);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, locale: "fr-FR" });

  test("a finger draws the path and moves a monster, and nothing overflows", async ({ page, site }) => {
    await openFile(page, site, "cove.tdl", SMALL);
    await expect(page.locator(".level-size")).toBeVisible();
    const tile = await tilesOn(page);
    await dragFinger(page, tile(6, 1), tile(6, 0), tile(6, -1), tile(4, -1));
    await button(page, "Vagues").tap();
    const mage = await centreOf(page.locator(".level-monster").last());
    await dragFinger(page, mage, [mage[0] - 30, mage[1]], [mage[0] - 100, mage[1]]);
    await button(page, /^Texte/).tap();
    await expect(lineOf(page, "PATH")).toHaveText("PATH=3R1D3R2U2L");
    await expect(lineOf(page, "WAVES")).toHaveText("WAVES=[(2,0)_(1,1)]");
    for (const tab of await page.locator(".level-tabs button").all()) {
      await tab.tap();
      expect(await page.locator(".level").evaluate((level) => level.scrollWidth)).toBe(360);
    }
  });
});

for (const ratio of [1, 1.5, 2]) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 980, height: 540 }, reducedMotion: "reduce" });

    test("a click lands on the tile that is drawn under it", async ({ page, site }) => {
      await openFile(page, site, "cove.tdl", `${SMALL}PLANTS=0\nWATER=0`);
      await expect(page.locator(".level-size")).toBeVisible();
      const tile = await tilesOn(page);
      // Near a corner of the grass under the keep. The new step is then outlined in yellow.
      await page.mouse.click(...tile(6.42, 1.58));
      await page.mouse.move(0, 0);
      expect(await textOf(page)).toContain("PATH=3R1D3R1D\n");
      const outlined = async () => {
        const { data, width } = await pixelsOf(page);
        return [tile(5.535, 2), tile(6.465, 2), tile(6, 2.465), tile(6.7, 2)].map(([x, y]) => {
          const at = 4 * (Math.floor(y * ratio) * width + Math.floor(x * ratio));
          return data[at] > 200 && data[at + 1] > 150 && data[at + 2] < 100;
        });
      };
      await expect.poll(outlined).toEqual([true, true, true, false]);
    });
  });
}
