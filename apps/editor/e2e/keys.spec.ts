import { expect } from "../../../scripts/testing/browser.js";
import { button, newFile, press, test } from "./editor-page.js";
import { lineOf } from "./level-designer.js";
import { drawn, openSea, place } from "./map-board.js";

test("keys that are bound again work on a map and on a level, and are the ones that are shown", async ({
  page,
  site,
}) => {
  await openSea(page, site);
  await press(page, "?");
  await button(page, "Change the keys").click();
  await page.getByRole("dialog").locator("summary", { hasText: "Keys" }).click();
  for (const [action, key] of [
    [/^Map: eraser/, "x"],
    [/^Right/, "d"],
    [/^Undo \(also/, "u"],
  ]) {
    await page.getByRole("dialog").locator("label", { hasText: action }).getByRole("button").click();
    await press(page, key);
  }
  await press(page, "Escape");

  await press(page, "e", "ArrowRight", "d");
  await expect(button(page, "Brush")).toHaveAttribute("aria-pressed", "true");
  await expect(place(page)).toHaveText("7, 4");
  await press(page, "Enter");
  await expect(page.locator(".top-bar .state")).toHaveText("Unsaved");
  await press(page, "u", "x");
  await expect(page.locator(".top-bar .state")).toHaveText("Saved");
  await expect(page.getByTitle("Eraser (X)")).toHaveAttribute("aria-pressed", "true");

  await newFile(page, site, { kind: "tdl", name: "Road" });
  await expect(page.locator(".level-board canvas")).toBeFocused();
  await press(page, "d", "d", "u");
  await expect(lineOf(page, "PATH")).toHaveText("PATH=4R2D5R");
  await press(page, "?");
  await expect(page.getByRole("dialog")).toContainText("↑ ← ↓ D");
});

test("a tile that is chosen by key is laid by key", async ({ page, site }) => {
  await newFile(page, site, { kind: "ehm", name: "Sea", columns: 12, rows: 8 });
  await drawn(page);
  await press(page, "Enter");
  await button(page.locator(".first-steps"), "Player").press("Enter");
  await press(page, "ArrowLeft", "Enter");
  await expect(button(page, "Player (done)")).toBeVisible();
});
