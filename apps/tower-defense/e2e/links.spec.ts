import { expect, PHONE, takeOverFrames, test } from "../../../scripts/testing/browser.js";
import { openFile } from "../../editor/e2e/editor-page.js";
import { playerOf, sourceOf } from "./player.js";

async function linkShared(page) {
  await page.getByRole("button", { name: "Share" }).click();
  const field = page.getByRole("dialog", { name: "Share" }).getByRole("textbox");
  await expect(field).toHaveValue(/#link\//);
  return field.inputValue();
}

test("a level is made, and its link opens in a clean profile, where its sender is beaten", async ({
  page,
  site,
  browser,
}) => {
  const source = sourceOf({ PATH: "3R", MONEY: 70, WAVES: "[(1,0)_(4,0)]" });
  await openFile(page, site, "Trial.tdl", source.replace("MONEY=70\n", ""));
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("MONEY=70");
  await page.goto(await linkShared(page));
  const sender = playerOf(page, source);
  await sender.button("Play").click();
  await sender.hurry();
  await expect(page.getByText("Lives left: 1 of 3.")).toBeVisible();
  const link = await linkShared(page);

  const profile = await browser.newContext({ locale: "en-GB", ...PHONE });
  const phone = await profile.newPage();
  await phone.goto(link.slice(0, -40));
  await expect(phone.getByRole("alert")).toContainText("cut short");
  await phone.goto(link.replace(/\d+\/[\w-]+$/, `300000/${"A".repeat(300_000)}z`));
  await expect(phone.getByRole("alert")).toContainText("larger than a link may be");

  await phone.goto(link);
  const friend = playerOf(phone, source);
  await expect(phone.getByRole("heading", { name: "Trial" })).toBeVisible();
  await friend.button("Play").first().tap();
  await expect(friend.gold).toHaveText("70");
  await friend.button(/^Poison/).tap();
  await friend.tap(3, 1);
  await expect(phone.getByText("You need 10 more gold")).toBeVisible();
  await expect(friend.button(/^Build/)).toBeDisabled();
  await friend.button(/^Bomb/).tap();
  await friend.button(/^Build/).tap();
  await friend.button("Menu").tap();
  await phone.reload();
  await friend.button("Continue").tap();
  await expect(friend.gold).not.toHaveText("70");
  const runTicks = await takeOverFrames(phone);
  await friend.button(/Call now/).tap();
  await runTicks(300);
  await expect(phone.locator(".race-line .theirs")).toContainText(/Lives \d.*Wave \d.*Score \d/);
  await expect(phone.locator(".race-result .ahead")).toContainText("You");
  await expect(phone.getByRole("row", { name: /Bomb/ })).toContainText("17");
  await profile.close();
});
