import { encode } from "fast-png";
import { expectAccessible } from "../../../scripts/testing/accessibility.js";
import { expect, test } from "../../../scripts/testing/browser.js";
import { button, dab, newFile, openHome, pickFiles, press } from "./editor-page.js";
import { lineOf } from "./level-designer.js";
import { canvasOf, choose, drawn } from "./map-board.js";

test("axe finds no serious fault in the library, either screen, or their dialogs", async ({ page, site }) => {
  const dialog = page.getByRole("dialog");
  async function checkDialog(name) {
    await expect(dialog).toBeVisible();
    await expectAccessible(page, name);
    await press(page, "Escape");
    await expect(dialog).toBeHidden();
  }
  async function visit(...buttons) {
    for (const name of buttons) await button(page, name).first().click();
    await checkDialog(buttons.join(", "));
  }

  await page.setViewportSize({ width: 1280, height: 720 });
  await newFile(page, site, { kind: "ehm", name: "Sea", columns: 12, rows: 8 });
  await drawn(page);
  await dab(page);
  await expectAccessible(page, "a new map");
  await choose(page, "Burrow (passage)");
  await canvasOf(page).click();
  await expect(page.getByLabel("Leads to")).toBeVisible();
  await expectAccessible(page, "a passage's card");
  for (const name of ["Map settings", "Resize", "Export as PNG", "Linked maps", "Shortcuts", "File"]) await visit(name);
  for (const name of ["Backups", "Export to Tiled"]) await visit("File", name);
  await press(page, "Control+g");
  await checkDialog("go to");
  const buffer = Buffer.from(encode({ width: 32, height: 32, data: new Uint8Array(3 * 32 * 32), channels: 3 }));
  await page.locator(".palette-bar input").setInputFiles({ name: "wall.png", mimeType: "image/png", buffer });
  await checkDialog("a new sheet");
  await visit("Library (Esc)");
  await button(page, "Library (Esc)").click();
  await button(page, "Leave without saving").click();

  await newFile(page, site, { kind: "tdl", name: "Road" });
  await expect(page.getByText("Winnable")).toBeVisible();
  await page.locator("button.level-wave-head").first().click();
  await expectAccessible(page, "a level");
  await lineOf(page, "LIFE").click();
  await page.keyboard.type("x");
  await expect(page.getByText("1 error")).toBeVisible();
  await page.setViewportSize({ width: 360, height: 640 });
  await button(page, /^Text/).click();
  await expectAccessible(page, "a level with an error, on a phone");
  await page.getByRole("textbox", { name: "The level's text" }).press("Control+z");

  await openHome(page, site);
  await button(page, "New map").click();
  await page.getByLabel("Start from").selectOption("caves");
  await checkDialog("a new map's form");
  await expectAccessible(page, "the library");
  for (const name of ["Rename", "Delete"]) await visit(name);
  await button(page, "Settings").click();
  await dialog.locator("summary", { hasText: "Keys" }).click();
  await checkDialog("the settings");
  await pickFiles(page, ["Road.tdl", "LIFE=1"]);
  await checkDialog("a name that is taken");
});
