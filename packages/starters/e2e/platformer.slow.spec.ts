import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "../../../scripts/testing/accessibility.js";
import { centreOfColour, expect, PHONE, test } from "../../../scripts/testing/browser.js";
import { serveFolder } from "../../../scripts/testing/servers.js";
import { expectStatus, forgetAllButStorage, test as hosted, hurry } from "../../game-kit/e2e/static-host.js";
import { button, editsOf, newProject } from "./project.js";

const FOX = [247, 133, 43];

let project: ReturnType<typeof newProject>;
let site: Awaited<ReturnType<typeof serveFolder>>;

test.skip(process.platform === "win32", "its servers are stopped by a signal");
test.describe.configure({ mode: "serial" });
test.use({ viewport: { width: 800, height: 450 } });
test.beforeAll(async () => {
  test.setTimeout(600_000);
  project = newProject("Fox run");
  project.npm("run", "build");
  site = await serveFolder(join(project.folder, "dist"));
});
test.afterAll(async () => {
  await site?.close();
  project?.remove();
});

const hud = (page) => page.locator(".game-status");

async function play(page, url) {
  await page.goto(url);
  await expect(page.getByRole("heading", { name: "Fox run" })).toBeVisible();
  await button(page, "Play").click();
  await expect(hud(page)).toHaveText("Gems 0 / 14 · Lives 3");
}

async function runToGem(page) {
  await page.keyboard.down("ArrowRight");
  await expect(hud(page)).not.toContainText("Gems 0");
  await page.keyboard.up("ArrowRight");
}

test("each step of its CI file passes", () => {
  test.setTimeout(600_000);
  const steps = [...project.read(".github/workflows/ci.yml").matchAll(/- run: npm (.*)/g)].map(([, line]) => line);
  expect(steps.map((line) => line.split(" -- ")[0])).toEqual([
    "install",
    "test",
    "run build",
    "run check",
    "run playtest",
  ]);
  project.npm("test");
  project.npm(...steps[3].split(" "));
  project.npm(...steps[4].split(" "));
  expect(project.read(".gitignore")).toContain("node_modules");
});

test("the built game is played by keys, and goes on after a reload", async ({ page }) => {
  await play(page, site.url);
  await expect.poll(() => centreOfColour(page, FOX)).toBeDefined();
  await runToGem(page);
  await page.keyboard.press("Escape");
  await button(page, "Title screen").click();
  await expect(button(page, "Start again")).toBeVisible();
  await page.reload();
  await expectAccessible(page, "the title");
  await button(page, "Continue").click();
  await expect(hud(page)).toHaveText(/Gems [12] /);
});

test("a game of the day that was played past midnight is not the next day's", async ({ page }) => {
  const playToday = () => page.getByRole("button", { name: /^Game of the day/ }).click();
  await page.clock.setFixedTime(new Date("2027-01-29T23:59Z"));
  await page.goto(site.url);
  await playToday();
  await expect(hud(page)).toContainText("Gems 0");
  await page.clock.setFixedTime(new Date("2027-01-30T00:01Z"));
  await page.keyboard.press("ArrowLeft", { delay: 300 });
  await page.keyboard.press("Escape");
  await button(page, "Title screen").click();
  await playToday();
  await expect(button(page, "Undo")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();

  // Yesterday's game is taken up again, and its link names its own level.
  await button(page, "Undo").click();
  await button(page, "Share").click();
  await expect(page.getByLabel("Link")).toHaveValue(/#link/);
  await page.goto(await page.getByLabel("Link").inputValue());
  await expect(page.getByRole("heading")).toContainText("Sunny Meadow");
});

hosted("once visited, the built game plays with its server stopped", async ({ page, host }) => {
  const url = host.deploy(join(project.folder, "dist"), "fox/");
  await page.goto(url);
  await hurry(page);
  await expectStatus(page, { state: "ready" });
  await host.stop();
  await forgetAllButStorage(page);
  await play(page, url);
  await runToGem(page);
  await host.start();
  expect(JSON.parse(project.read("dist/manifest.webmanifest")).name).toBe("Fox run");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a thumb on a touch button runs, and the Undo of a restart leaves Pause free", async ({ page }) => {
    await play(page, site.url);
    await expectAccessible(page, "the game");
    const { x, y, width, height } = await button(page, "Right").boundingBox();
    const screen = await page.context().newCDPSession(page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await expect(hud(page)).not.toContainText("Gems 0");
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

    await button(page, "Pause").tap();
    await button(page, "Start again").tap();
    const [undo, pause] = [await button(page, "Undo").boundingBox(), await button(page, "Pause").boundingBox()];
    expect(undo.y).toBeGreaterThan(pause.y + pause.height);
  });
});

test.describe("under npm run dev", () => {
  let server: Awaited<ReturnType<typeof project.serve>>;
  test.beforeAll(async () => {
    server = await project.serve("dev");
  });
  test.afterAll(() => server?.stop());

  test("changing gravity keeps the hero in place, and the next jump is under the new rules", async ({ page }) => {
    let loads = 0;
    page.on("load", () => loads++);
    await play(page, server.url);
    await runToGem(page);
    await page.keyboard.press("F2");
    const tree = page.getByRole("region", { name: "State" });
    await tree.getByRole("button", { name: /^heroes/ }).click();
    await tree.getByRole("button", { name: /^0/ }).click();
    const member = (name) => tree.locator(`li:has(> b:text-is("${name}")) > span`);
    await expect(member("speedX")).toHaveText("0");
    await button(page, "Hold").click();
    await expect(button(page, "Go on")).toBeVisible();
    const moment = () => Promise.all([member("x"), member("y"), hud(page)].map((part) => part.textContent()));
    // The camera goes on catching up while the game is held.
    let place = { x: Number.NaN, y: Number.NaN };
    await expect(async () => {
      const earlier = place;
      place = await centreOfColour(page, FOX);
      expect(place).toEqual(earlier);
    }).toPass({ intervals: [400], timeout: 30_000 });
    const before = await moment();

    // The new member comes with the last of the edits.
    for (const edit of editsOf("Change the rules")) project.edit(edit);
    await expect(member("spareJumps")).toHaveText("1");
    expect(await moment()).toEqual(before);
    const now = await centreOfColour(page, FOX);
    expect(Math.hypot(now.x - place.x, now.y - place.y)).toBeLessThan(4);

    await button(page, "Take over").click();
    await page.keyboard.down("Space");
    // Under the old gravity, no jump is over 60 pixels high.
    await expect
      .poll(async () => before[1] - (await member("y").textContent()), { intervals: [10] })
      .toBeGreaterThan(62);
    expect(loads).toBe(1);
  });

  test("a level that is saved under a new name is on the title, and its win leads to the next, or to a race", async ({
    page,
  }) => {
    const meadow = project.read("levels/1-meadow.tmx");
    const { id: tile } = JSON.parse(project.read("levels/tiles.tsj")).tiles.find(({ type }) => type === "flag");
    const [, heroX, heroY] = /gid="\d+" x="(\d+)" y="(\d+)"/.exec(meadow);
    const short = meadow
      .replace("Sunny Meadow", "A stroll")
      .replace(new RegExp(`gid="${tile + 1}" x="\\d+" y="\\d+"`), `gid="${tile + 1}" x="${+heroX + 64}" y="${heroY}"`);
    await page.goto(server.url);
    await expect(button(page, "Sunny Meadow")).toBeVisible();
    writeFileSync(join(project.folder, "levels/0-stroll.tmx"), short);
    await expect(button(page, "A stroll")).toHaveAttribute("aria-pressed", "true");
    await button(page, "Play").click();
    await expect(hud(page)).toBeVisible();
    await page.keyboard.down("ArrowRight");
    await expect(page.getByRole("dialog", { name: "You win!" })).toBeVisible();
    await page.keyboard.up("ArrowRight");
    const time = await page.locator("b.standing").innerText();
    await button(page, "Share").click();
    await expect(page.getByLabel("Link")).toHaveValue(/#link/);
    const link = await page.getByLabel("Link").inputValue();
    await page.keyboard.press("Escape");
    await button(page, "Next level").click();
    await expect(page).toHaveURL(/1-meadow$/);
    await page.goto(server.url);
    await expect(page.getByRole("button", { name: /^A stroll Won [\d.]+ s$/ })).toBeVisible();
    await expect(button(page, "Sunny Meadow")).toHaveAttribute("aria-pressed", "true");

    await page.goto(link);
    await expect(page.getByText("To beat:")).toContainText(time);
    await expect(page.getByText(/To beat: 0:\d\d\.\d/)).toBeVisible();
    await button(page, "Play").click();
    await expect(page.locator(".game-rival")).toContainText("Your rival Gems");
    await page.keyboard.down("ArrowRight");
    await expect(page.getByRole("dialog", { name: "You win!" })).toContainText(/You 0:.*Your rival 0:/);
  });
});

test.describe("with two seats", () => {
  test("the change is under 20 lines", () => {
    const edits = editsOf("Two players");
    expect(edits.reduce((sum, { lines }) => sum + lines, 0)).toBeLessThan(20);
    for (const edit of edits) project.edit(edit);
    project.npm("exec", "tsc");
  });

  test("at one keyboard, the second player joins, and is named as the winner", async ({ page }) => {
    const server = await project.serve("dev");
    try {
      await page.goto(`${server.url}#/play/0-stroll`);
      await expect(hud(page)).toContainText("Lives 3 – 3");
      await page.keyboard.down("d");
      await expect(page.getByRole("dialog", { name: "Player 2 wins!" })).toContainText("Next level");
    } finally {
      await server.stop();
    }
  });

  for (const script of ["host", "dev"]) {
    test(`two pages race on npm run ${script}`, async ({ page: first, context }) => {
      const host = await project.serve(script);
      try {
        await first.goto(host.url);
        await button(first, "Open a room").click();
        const second = await context.newPage();
        await second.goto(await first.locator(".room-link").innerText());
        await expect(hud(second)).toContainText("Lives 3 – 3");
        await second.keyboard.down(script === "host" ? "ArrowRight" : "d");
        await expect(second.getByRole("dialog", { name: "You win!" })).toBeVisible();
        await expect(first.getByRole("dialog", { name: "You lose" })).toBeVisible();
        await expect(hud(first)).toHaveText(await hud(second).textContent());
      } finally {
        await host.stop();
      }
    });
  }
});
