import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "../../../scripts/testing/accessibility.js";
import { centreOfColour, expect, takeOverFrames, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { serveFolder } from "../../../scripts/testing/servers.js";
import { type OutsideProject, projectWith } from "../../../scripts/testing/tarballs.js";
import { filesOf } from "../../../scripts/testing/tutorials.js";

const FILES = filesOf("tutorial/kit.md");
const BEE = [255, 210, 60];

let project: OutsideProject;
let server: Awaited<ReturnType<typeof serveFolder>>;

test.describe.configure({ mode: "serial" });
test.use({ viewport: { width: 640, height: 480 } });
test.beforeAll(async () => {
  project = projectWith(["game-kit", "random"]);
  project.addExcalibur();
  for (const [name, code] of Object.entries({ ...filesOf("tutorial.md"), ...FILES }))
    writeFileSync(join(project.folder, name), code);
  for (const name of ["bee.png", "sip.wav"])
    cpSync(join(ROOT, "docs/tutorial", name), join(project.folder, "public", name));
  project.buildWithVite();
  server = await serveFolder(join(project.folder, "dist"), "/");
});
test.afterAll(async () => {
  await server?.close();
  project?.remove();
});

const button = (page, name) => page.getByRole("button", { name, exact: true });
const status = (page) => page.getByText(/^Flowers/).filter({ visible: true });
const beeX = async (page) => (await centreOfColour(page, BEE))?.x;

/** As a player with no mouse does. */
async function tabTo(page, control) {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 25; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}`);
}

async function start(page) {
  await page.goto(server.url);
  await expect(page.getByRole("heading", { name: "Bumble" })).toBeVisible();
  await tabTo(page, button(page, "Play"));
  await expect(status(page)).toBeVisible();
}

async function flyToLeftEdge(page, key) {
  await page.keyboard.down(key);
  await expect.poll(() => beeX(page)).toBeLessThan(30);
  await page.keyboard.up(key);
}

test("the page's code is under 60 lines, and leaves the rules as they are", () => {
  expect(Object.keys(FILES)).toEqual(["index.html", "main.js"]);
  expect(Object.values(FILES).join("").split("\n").length).toBeLessThan(60);
});

test("it pauses, goes on after a reload, and its replay starts at the first tick", async ({ page }) => {
  await start(page);
  await flyToLeftEdge(page, "ArrowLeft");
  await expect(status(page)).not.toContainText("30 s");
  await page.keyboard.press("Escape");
  await tabTo(page, button(page, "Watch the replay"));
  const position = page.getByRole("slider", { name: "Position" });
  const ticks = await position.getAttribute("max");
  await expect(page.getByText("End of the replay")).toBeVisible();
  const paused = await status(page).textContent();
  expect(await beeX(page)).toBeLessThan(150);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog", { name: "Pause" })).toBeVisible();
  await expect(status(page)).toHaveText(paused);

  await tabTo(page, button(page, "Title screen"));
  await expect(button(page, "Start again")).toBeVisible();
  await page.reload();
  await expectAccessible(page, "the title");
  await tabTo(page, button(page, "Continue"));
  await expect(status(page)).toHaveText(paused);
  await tabTo(page, button(page, "Watch the replay"));
  await expect(position).toHaveAttribute("max", ticks);
  await page.keyboard.press(",");
  await tabTo(page, position);
  await page.keyboard.press("Home");
  await expect(status(page)).toHaveText("Flowers: 0 / 15 · 30 s");
  await expect.poll(() => beeX(page)).toBeCloseTo(320, -1.5);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.keyboard.press("Escape");
  await tabTo(page, page.getByRole("dialog").getByRole("button", { name: "Continue" }));
  await expect(status(page)).not.toHaveText(paused);
  expect(await beeX(page)).toBeLessThan(30);
});

test("a key that is bound again steers, after a reload too", async ({ page }) => {
  await page.goto(server.url);
  await tabTo(page, button(page, "Settings"));
  await tabTo(page, page.getByText("Keys", { exact: true }));
  await tabTo(page, page.getByLabel("Left"));
  await page.keyboard.press("j");
  await expect(page.getByLabel("Left")).toHaveText("J");

  // On AZERTY a 1 is typed with Shift, which is not what is then bound.
  await tabTo(page, page.getByLabel("Right"));
  await page.keyboard.press("Shift+Digit1");
  await expect(page.getByLabel("Right")).toHaveText("1");
  await expectAccessible(page, "the settings");
  await page.keyboard.press("Escape");
  await page.reload();
  await expect(page.getByRole("listitem").first()).toHaveText("J Left");
  await start(page);
  await flyToLeftEdge(page, "j");
});

test("when time is up it ends, and offers another game", async ({ page }) => {
  await start(page);
  const runTicks = await takeOverFrames(page);
  await runTicks(31 * 60);
  await expect(page.getByRole("dialog", { name: "You lose" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Flowers: 0 / 15 · 30 s");
});
