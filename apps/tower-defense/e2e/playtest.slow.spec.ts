import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { pick } from "./player.js";

test("the replay that gridcade playtest writes plays to its win in the game", async ({ page, site }, info) => {
  const out = info.outputPath("win.replay.json");
  const cli = "packages/cli/dist/cli.js";
  const words = ["playtest", "apps/tower-defense/levels/8-giants-gate.tdl", "--format", "json", "--replay", out];
  const printed = execFileSync(process.execPath, [cli, ...words], { cwd: ROOT, encoding: "utf8", stdio: "pipe" });
  const [{ outcome, waves }] = JSON.parse(printed).files;
  expect(outcome).toBe("won");

  await page.goto(`${site}tower-defense/`);
  await pick(page, { "win.replay.json": readFileSync(out) });
  const slider = page.getByRole("slider");
  const last = await slider.getAttribute("max");
  await slider.fill(String(last - 120));
  await expect(slider).toHaveValue(last);

  // The viewer compares its hashes with the file's, which hold the outcome, and shows an alert if one differs.
  const { lives, gold, wave } = waves.at(-1);
  expect(lives).toBeGreaterThan(0);
  await expect(page.locator(".replay-summary")).toHaveText(
    new RegExp(`^\\s*${lives}\\s*${gold.toLocaleString("en")}\\s*${wave}/${wave}Victory!$`),
  );
  await expect(page.locator(".replay-viewer").getByRole("alert")).toHaveCount(0);
});
