import { centreOfColour, expect, PHONE, test } from "../../../scripts/testing/browser.js";
import { BLUE, GREEN, MAP, PINK, serveBoard, square } from "./board-project.js";

let board: Awaited<ReturnType<typeof serveBoard>>;

test.describe.configure({ mode: "serial" });
// A cell is 160 pixels.
test.use({ viewport: { width: 640, height: 320 } });
test.beforeAll(async () => {
  test.setTimeout(600_000);
  board = await serveBoard();
});
test.afterAll(() => board?.close());

const button = (page, name) => page.getByRole("button", { name, exact: true });
const hud = (page) => page.locator(".game-status");
const xOf = (page, colour) => expect.poll(async () => (await centreOfColour(page, colour))?.x);

test("a mouse hovers, zooms and drags a board, whose replay has its own level's tiles", async ({ page }) => {
  await page.goto(`${board.url}#/play/field`);
  await xOf(page, GREEN).toBeCloseTo(240, -1);
  await expect(page.locator("html")).toHaveCSS("--page", "#102030");
  const [usual, kit, other] = await page.evaluate("widths");
  expect([usual === kit, usual === other]).toEqual([true, false]);

  await page.mouse.move(400, 200);
  await xOf(page, PINK).toBeCloseTo(400, -1);
  await page.mouse.wheel(0, -200);
  await xOf(page, GREEN).toBeLessThan(190);
  await page.mouse.down();
  await page.mouse.move(600, 200, { steps: 3 });
  await page.mouse.up();
  await xOf(page, GREEN).toBeGreaterThan(350);
  await page.mouse.click(380, 100);
  await expect(hud(page)).toHaveText("Taps 1,0");
  await page.mouse.wheel(0, 200);
  await page.mouse.wheel(0, 200);
  await xOf(page, GREEN).toBeCloseTo(240, -1);

  // The win makes the lake the level on offer.
  await page.mouse.click(560, 240);
  await button(page, "Watch the replay").click();
  await xOf(page, GREEN).toBeDefined();
});

test("the title tells of the mouse, and more shots leave the ending alone until the key has rested", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto(board.url);
  await expect(page.getByRole("listitem").filter({ hasText: "Point" })).toHaveText("Click Point");
  await button(page, "Lake").click();
  await button(page, "Play").click();
  await xOf(page, BLUE).toBeDefined();
  await page.clock.pauseAt(await page.evaluate("Date.now() + 5000"));
  await page.mouse.click(560, 240);
  const ending = page.getByRole("dialog");
  await expect.poll(() => page.clock.runFor(50).then(() => ending.isVisible())).toBe(true);
  for (let shots = 0; shots < 4; shots++) {
    await page.keyboard.press("Space");
    await page.clock.runFor(300);
  }
  await expect(ending).toBeVisible();
  await page.clock.runFor(1000);
  await page.keyboard.press("Space");
  await page.clock.resume();
  await expect(ending).toBeHidden();
});

test("a room's guest sees the tiles of the room's level", async ({ page, context }) => {
  await page.goto(board.url);
  await button(page, "Lake").click();
  await button(page, "Open a room").click();
  const guest = await context.newPage();
  await guest.goto(await page.locator(".room-link").innerText());
  await expect(hud(guest)).toBeVisible();
  await xOf(guest, BLUE).toBeCloseTo(240, -1);
});

test("files come and go while the page runs, and a clash is shown until it is mended", async ({ page }) => {
  await page.goto(board.url);
  await expect(button(page, "Lake")).toBeVisible();
  let loads = 0;
  page.on("load", () => loads++);
  board.write("levels/b/pond.tmx", MAP);
  await expect(button(page, "Pond")).toBeVisible();
  board.remove("levels/b/pond.tmx");
  await expect(button(page, "Pond")).toBeHidden();
  await button(page, "Play").click();
  await expect(hud(page)).toBeVisible();
  await page.mouse.move(400, 200);
  board.write("art/cursor.png", square(BLUE));
  await xOf(page, BLUE).toBeCloseTo(400, -1);
  expect(loads).toBe(0);

  board.write("levels/a/field.json", "{}");
  await expect(page.locator("vite-error-overlay")).toContainText('both give the level "a/field"');
  await page.reload();
  await expect(page.locator("vite-error-overlay")).toContainText('both give the level "a/field"');
  board.remove("levels/a/field.json");
  await expect(hud(page)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pinch zooms, and is no tap", async ({ page }) => {
    await page.goto(`${board.url}#/play/field`);
    await xOf(page, GREEN).toBeDefined();
    const before = await centreOfColour(page, GREEN);
    const screen = await page.context().newCDPSession(page);
    const fingers = (apart) => [-1, 1].map((side, id) => ({ id, x: 180 + side * apart, y: 320 }));
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
    for (const apart of [60, 80])
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await xOf(page, GREEN).toBeLessThan(before.x - 20);
    // Before the pinch, the first column was here.
    await page.touchscreen.tap(70, 280);
    await expect(hud(page)).toHaveText("Taps 1,0");
  });
});
