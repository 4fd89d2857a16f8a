import { cpSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { centreOfColour, expect, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { serveFolder } from "../../../scripts/testing/servers.js";
import { filesOf } from "../../../scripts/testing/tutorials.js";
import { button, newProject } from "./project.js";

const THIEF = [47, 191, 156];
const BEE = [255, 210, 60];

let project: ReturnType<typeof newProject>;

test.skip(process.platform === "win32", "its servers are stopped by a signal");
test.describe.configure({ mode: "serial" });
test.use({ viewport: { width: 800, height: 450 } });
test.beforeAll(() => {
  test.setTimeout(600_000);
  project = newProject("crypt", "--template", "top-down");
});
test.afterAll(() => project?.remove());

test("its tests and checks pass, and the bot wins its levels", () => {
  test.setTimeout(600_000);
  project.npm("test");
  expect(project.npm("run", "check", "--", "--budget", "50000")).toContain("2 levels checked: no problem");
  expect(project.npm("run", "playtest")).toContain("2 levels: 2 won");
});

test("the built game is played by keys", async ({ page }) => {
  project.npm("run", "build");
  const site = await serveFolder(join(project.folder, "dist"));
  try {
    await page.goto(site.url);
    await button(page, "Play").click();
    await expect(page.getByText("Gems 0 / 3")).toBeVisible();
    await expect.poll(() => centreOfColour(page, THIEF)).toBeDefined();
    const { y } = await centreOfColour(page, THIEF);
    await page.keyboard.down("ArrowUp");
    await expect.poll(async () => (await centreOfColour(page, THIEF)).y).toBeLessThan(y - 40);
  } finally {
    await site.close();
  }
});

test("the blank template passes its checks, and is won with the mouse", async ({ page }) => {
  test.setTimeout(600_000);
  // Every template has the same packages, so this one is spared an install.
  project.npm("exec", "--", "gridcade", "new", "blank", "--template", "blank");
  for (const folder of ["art", "levels", "sounds", "src"]) {
    rmSync(join(project.folder, folder), { recursive: true });
    renameSync(join(project.folder, "blank", folder), join(project.folder, folder));
  }
  rmSync(join(project.folder, "blank"), { recursive: true });
  project.npm("test");
  expect(project.npm("run", "check", "--", "--budget", "20000")).toContain("no problem");
  expect(project.npm("run", "playtest")).toContain("1 won");
  project.npm("run", "build");
  const site = await serveFolder(join(project.folder, "dist"));
  try {
    await page.goto(site.url);
    await button(page, "Play").click();
    await expect(page.getByText("Coins 3")).toBeVisible();
    // The field is 386 pixels high, below the HUD.
    const onScreen = (x, y) => [400 + ((x - 180) * 386) / 360, 64 + (y * 386) / 360];
    await page.mouse.move(...onScreen(180, 180));
    await page.mouse.down();
    for (const [at, coin] of JSON.parse(project.read("levels/1-start.json")).coins.entries()) {
      await page.mouse.move(...onScreen(coin.x, coin.y));
      await expect(page.getByText(`Coins ${2 - at}`)).toBeVisible();
    }
    await expect(page.getByRole("dialog")).toContainText("You win!");
  } finally {
    await site.close();
  }
});

test("the tutorials' game runs in such a project, by itself and then on the kit", async ({ page }) => {
  cpSync(join(ROOT, "docs/tutorial"), join(project.folder, "public"), { recursive: true });
  for (const folder of ["levels", "sounds", "src"]) rmSync(join(project.folder, folder), { recursive: true });
  for (const tutorial of ["tutorial.md", "tutorial/kit.md"]) {
    for (const [name, code] of Object.entries(filesOf(tutorial))) writeFileSync(join(project.folder, name), code);
    const server = await project.serve("dev");
    try {
      await page.goto(server.url);
      if (tutorial.includes("kit")) await button(page, "Play").click();
      await expect.poll(async () => (await centreOfColour(page, BEE))?.x).toBeCloseTo(400, -1.5);
      await page.goto("about:blank");
    } finally {
      await server.stop();
    }
  }
});
