import { expect, PHONE, takeOverFrames, test } from "../../../scripts/testing/browser.js";
import { openLevel, playerOf, sourceOf } from "./player.js";

test("a level's link opens in a clean profile, where its sender is raced and beaten", async ({
  page,
  site,
  browser,
}) => {
  const source = sourceOf({ PATH: "3R", MONEY: 70, WAVES: "[(1,0)_(4,0)]" });
  const sender = await openLevel(page, site, source);
  await sender.hurry();
  await expect(page.getByText("Lives left: 1 of 3.")).toBeVisible();
  await sender.button("Share").click();
  const field = page.getByRole("dialog", { name: "Share" }).getByRole("textbox");
  await expect(field).toHaveValue(/#link\//);
  const link = await field.inputValue();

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
  const runTicks = await takeOverFrames(phone);
  await friend.button(/^Poison/).tap();
  await friend.tap(3, 1);
  await expect(phone.getByText("You need 10 more gold")).toBeVisible();
  await expect(friend.button(/^Build/)).toBeDisabled();
  await friend.button(/^Bomb/).tap();
  await friend.button(/^Build/).tap();
  await friend.button(/Call now/).tap();
  await runTicks(300);
  await expect(phone.locator(".race-line .theirs")).toContainText(/Lives \d.*Wave \d.*Score \d/);
  await expect(phone.locator(".race-result .ahead")).toContainText("You");
  await expect(phone.getByRole("row", { name: /Bomb/ })).toContainText("17");
  await profile.close();
});
