import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, centreOfColour, downloadOf, expect, PHONE } from "../../../scripts/testing/browser.js";
import { BLUE, GREEN, serveHopper, square } from "./hopper-project.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async hopper({}, use) {
    const hopper = await serveHopper();
    await use(hopper);
    await hopper.close();
  },
});
test.use({ viewport: { width: 900, height: 500 } });

const button = (page, name) => page.getByRole("button", { name, exact: true });
const hud = (page) => page.locator(".game-status");
const tree = (page) => page.getByRole("region", { name: "State" });
const held = (page) => page.getByText("Held.");

async function moment(page) {
  const [tick, x, y] = (await hud(page).textContent()).match(/[\d.]+/g).map(Number);
  return { tick, x, y };
}

async function walk(page) {
  const { x } = await moment(page);
  await page.keyboard.down("ArrowRight");
  await expect.poll(async () => (await moment(page)).x, { intervals: [20] }).toBeGreaterThan(x + 10);
  await page.keyboard.up("ArrowRight");
}

async function start(page, { url }) {
  await page.goto(url);
  await button(page, "Play").click();
  await expect(hud(page)).toHaveText(/^tick \d\d+ x 20/);
  await walk(page);
}

/** As when the editor comes to the front. Gives the HUD's text. */
async function leave(page) {
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(held(page)).toBeVisible();
  // The HUD follows the state within a few frames.
  await page.waitForTimeout(300);
  return hud(page).textContent();
}

const storedKinds = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("hopper"));
    const keys = await done(database.transaction("records").objectStore("records").getAllKeys());
    database.close();
    return keys.flatMap((key) => /save-\w+/.exec(key) ?? []);
  });

test("edits are swapped into the running game, which stays where it is", async ({ page, hopper }) => {
  let loads = 0;
  page.on("load", () => loads++);
  await start(page, hopper);
  const before = await leave(page);
  const place = await centreOfColour(page, GREEN);

  await test.step("the drawing and the pictures", async () => {
    hopper.edit("src/draw.ts", "#ff0000", "#ff00ff");
    await expect.poll(() => centreOfColour(page, [255, 0, 255])).toBeDefined();
    hopper.write("src/hero.png", square([255, 128, 0]));
    await expect.poll(() => centreOfColour(page, [255, 128, 0])).toEqual(place);
    const flag = await centreOfColour(page, BLUE);
    hopper.write("public/flag.png", square([0, 255, 255]));
    await expect.poll(() => centreOfColour(page, [0, 255, 255])).toEqual(flag);
  });

  await test.step("the rules, with a new member, and the level", async () => {
    hopper.edit("src/game.ts", "fall: 0 }", "fall: 0, hats: [7] }");
    hopper.edit("src/main.ts", "`tick", '"hats " + hero.hats.map(() => "on") + ` tick');
    await expect(hud(page)).toHaveText(`hats on ${before}`);
    const floor = await centreOfColour(page, [255, 0, 255]);
    hopper.edit("src/game.ts", "GRAVITY = 0.5", "GRAVITY = 4");
    hopper.edit("levels/one.json", "150", "165");
    await expect.poll(() => centreOfColour(page, [255, 0, 255])).not.toEqual(floor);
    await expect(hud(page)).toHaveText(`hats on ${before}`);
    await page.keyboard.press("F2");
    await button(page, "Step forward").click();
    await expect(hud(page)).toContainText("y 154");
    await page.keyboard.press("F2");
  });

  await test.step("errors", async () => {
    const good = await hud(page).textContent();
    hopper.edit("src/game.ts", "state.tick++;", "state.tick++(;");
    await expect(page.locator("vite-error-overlay")).toBeAttached();
    await expect(page.getByText("last good state")).toBeHidden();
    hopper.edit("src/game.ts", "state.tick++(;", "state.tick++; hero.x = 0; slip();");
    await expect(page.locator("vite-error-overlay, [role=alert]")).toHaveCount(0);
    await page.mouse.click(300, 300);
    await expect(page.getByRole("alert")).toContainText(/slip is not defined \(in .*step, src\/game.ts:8\)/);
    hopper.edit("src/game.ts", "const GRAVITY", "early(); const GRAVITY");
    await expect(page.getByRole("alert")).toContainText("early is not defined (in src/game.ts:2)");
    await expect(hud(page)).toHaveText(good);
    hopper.edit("src/game.ts", "early();", "");
    hopper.edit("src/game.ts", "hero.x = 0; slip();", "");
    await expect(hud(page)).toContainText("y 165");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(loads).toBe(1);
  });

  await test.step("a reload, and the replay", async () => {
    await walk(page);
    const last = await leave(page);
    await page.reload();
    await expect(hud(page)).toHaveText(last);
    await walk(page);
    await page.keyboard.press("Escape");
    await expect.poll(() => storedKinds(page)).toEqual(["save-setup", "save-snapshot", "save-summary"]);
    await button(page, "Watch the replay").click();
    await expect(page.getByRole("note")).toContainText("no proof of a win");
    await expect(page.getByText("End of the replay")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});

test("the panel shows the state, rewinds, lets the bot win, and saves a replay", async ({ page, hopper }) => {
  await start(page, hopper);
  await button(page, "Development panel (F2)").click();
  await tree(page).getByRole("button", { name: /^hero/ }).click();
  await expect(tree(page)).toContainText('"<b>Hop</b>"');
  await button(page, "Hold").click();
  const slider = page.getByRole("slider", { name: "Tick" });
  const { x, y, width } = await slider.boundingBox();
  await page.mouse.move(x + width - 5, y + 12);
  await page.mouse.down();
  await page.mouse.move(x, y + 12, { steps: 3 });
  await expect(page.getByText(/^Tick 0 of/)).toBeVisible();
  await page.mouse.up();
  await page.keyboard.press("ArrowRight");
  await button(page, "Step forward").click();
  await button(page, "Step forward").click();
  await button(page, "Step back").click();
  await expect(hud(page)).toHaveText("tick 2 x 20 y 150");
  await expect(tree(page)).toContainText("x 20y");

  await button(page, "Take over").click();
  await walk(page);
  await expect(tree(page)).not.toContainText("x 20y");
  await button(page, "Let the bot play").click();
  await expect(page.getByText("The bot is playing")).toBeVisible();
  await page.keyboard.press("a");
  await expect(page.getByText("The bot is playing")).toBeHidden();
  await button(page, "Let the bot play").click();
  await expect(page.getByText("The game is won")).toBeVisible();
  const buffer = await downloadOf(page, () => button(page, "Save replay").click());
  expect(JSON.parse(buffer.toString())).toMatchObject({ version: 1, ticks: (await moment(page)).tick });

  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog", { name: "You win" })).toBeVisible();
  await button(page, "Development panel (F2)").click();
  await button(page, "Step back").click();
  await expect(hud(page)).toContainText("x 299");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a plain setup is swapped too, the panel leaves the picture in sight, and a build holds none of it", async ({
    page,
    hopper,
  }) => {
    await page.goto(hopper.url);
    await expect(button(page, "Play")).toBeVisible();
    hopper.edit(
      "src/main.ts",
      'levels: import.meta.glob("../levels/*.json", { eager: true })',
      "setup: { floor: 150, flag: 300 }",
    );
    await page.waitForEvent("load");
    await button(page, "Play").tap();
    await button(page, "Development panel (F2)").tap();
    hopper.edit("src/main.ts", "flag: 300", "flag: 250");
    await expect(tree(page)).toContainText("flag: 250");
    const panel = await page.getByRole("complementary").boundingBox();
    expect((await centreOfColour(page, GREEN)).y).toBeLessThan(panel.y);
    await expect(button(page, "Save replay")).toBeInViewport({ ratio: 1 });

    hopper.project.buildWithVite();
    const dist = join(hopper.project.folder, "dist");
    const built = readdirSync(dist, { recursive: true })
      .filter((file) => /\.(?:html|js|css)$/.test(file))
      .map((file) => readFileSync(join(dist, file), "utf8"))
      .join();
    expect(built).toContain("hopper");
    for (const trace of ["gridcade-dev", "gridcade.dev", "dev-tools", "Let the bot play", "unwinnable"])
      expect(built.includes(trace), trace).toBe(false);
  });
});
