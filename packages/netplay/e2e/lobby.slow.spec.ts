import { expect, test } from "../../../scripts/testing/browser.js";
import { buildReadmeProject, runItsHost } from "./readme-project.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test.use({ viewport: { width: 360, height: 640 } });

test("from the tarballs, two pages play the README's game to its end, and a rematch closes its replay", async ({
  page: first,
  context,
}) => {
  // The first test of a run packs and installs every package.
  test.slow();
  const project = buildReadmeProject();
  const host = await runItsHost(project);
  try {
    await first.goto(host.url);
    await button(first, "Open a room").click();
    const second = await context.newPage();
    await second.goto(await first.locator(".room-link").innerText());
    await second.locator(".link-quality").waitFor();
    await second.keyboard.down("Space");
    await expect(second.getByRole("dialog", { name: "You win!" })).toBeVisible();
    await second.keyboard.up("Space");

    await button(first, "Rematch").click();
    await expect(second.getByText("Player 1 asks for a rematch.")).toBeVisible();
    await button(first, "Watch the replay").click();
    await expect(first.locator(".replay-viewer")).toBeVisible();
    await button(second, "Rematch").click();
    await expect(first.locator(".replay-viewer")).toHaveCount(0);
    await first.locator(".link-quality").click();
    await expect(first.getByRole("dialog", { name: "Connection" })).toContainText("Ticks predicted");
    await expect(first.getByRole("slider")).toHaveCount(0);
    await button(first, "Close").click();
    await expect(first.getByRole("dialog")).toHaveCount(0);
  } finally {
    await host.stop();
    project.remove();
  }
});
