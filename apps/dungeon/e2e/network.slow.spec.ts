import { dungeon, NUMBERS } from "@gridcade/game-dungeon/rules";
import { parseReplay, verifyReplay } from "@gridcade/render-loop";
import { downloadOf, expect, nextFrame, test } from "../../../scripts/testing/browser.js";
import { paceFrames } from "../../../scripts/testing/frames.js";
import {
  button,
  clickCell,
  dice,
  dropReplay,
  opening,
  openRoom,
  SMALL_DESK,
  SMALL_PHONE,
  serveRooms,
  takeCard,
  tapCell,
} from "./table.js";

const FLOORS = [{ ...NUMBERS.floors[0], monsters: [], guardian: undefined }];
// A flock that waits, and keeps to its orders, however long a slow machine takes over a tap.
const EVER = 100_000;
const CHANGES = {
  floors: FLOORS,
  memorySeconds: EVER,
  patienceSeconds: EVER,
  hunger: { ...NUMBERS.hunger, seconds: EVER },
};
const numbers = { ...NUMBERS, ...CHANGES };
const SEED = "duel";

async function visitor(browser, url, uncaught, options = {}) {
  const context = await browser.newContext({ locale: "en-GB", ...SMALL_DESK, ...options });
  context.on("weberror", (event) => uncaught.push(event.error()));
  await context.addInitScript(paceFrames);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

test("two pages play to an ending, the shepherd by touch alone; then they swap seats", async ({
  browser,
  uncaught,
}) => {
  const host = await serveRooms({ seed: SEED, numbers: CHANGES, speed: 3 });
  const phone = await visitor(browser, host.url, uncaught, SMALL_PHONE);
  const desk = await visitor(browser, host.url, uncaught);
  try {
    const code = await openRoom(phone, "tap");
    await desk.getByPlaceholder("Room code").fill(` ${code.toLowerCase()} `);
    await desk.keyboard.press("Enter");

    await expect(desk.locator("main.play")).toBeVisible();
    const floor = opening({ numbers }, SEED);
    await clickCell(desk, floor, await takeCard(desk, floor, "click"));
    await expect(desk.locator("button.card[aria-pressed=true]")).toHaveCount(0);
    await expect(phone.locator("button.card")).toHaveCount(0);
    await expect.poll(async () => String(await dice(phone)) === String(await dice(desk))).toBe(true);

    await button(phone, "Whole floor, or follow").tap();
    await nextFrame(phone);
    const stairs = floor.things.find(({ kind }) => kind === "stairs");
    // In the dark, the cell is only a place to walk to. Once the stairs are seen, it is a way down.
    await tapCell(phone, floor, stairs);
    await expect(button(phone, /^To the stairs/)).toBeVisible();
    await tapCell(phone, floor, stairs);
    await expect(phone.getByRole("heading", { name: "You win!" })).toBeVisible();
    await expect(desk.getByRole("heading", { name: "You lose" })).toBeVisible();
    await expect(desk.locator(".story")).toContainText(/trap/);

    const { replay } = parseReplay(await downloadOf(phone, () => button(phone, "Save the replay").tap()), dungeon);
    expect(verifyReplay(dungeon, replay)).toMatchObject({ ok: true, state: { outcome: "escaped" } });
    const given = replay.commands.flatMap(([, , commands]) => commands.map(({ type, seat }) => `${seat} ${type}`));
    expect(new Set(given)).toEqual(new Set(["0 order", "1 place"]));

    // A rematch that starts under a replay closes it.
    await button(desk, "Swap seats").click();
    await button(desk, "Watch the replay").click();
    await expect(desk.locator(".replay-viewer")).toBeVisible();
    await expect(phone.getByText("Trapper asks to swap seats.")).toBeVisible();
    await button(phone, "Swap seats").tap();
    await expect(button(desk, "All")).toBeVisible();
    await dropReplay(desk);
    await expect(desk.getByText("A replay cannot be watched during a match.")).toBeVisible();
    await expect(desk.locator(".replay-viewer")).toHaveCount(0);

    const second = opening({ numbers }, `${SEED}-2`);
    const cell = await takeCard(phone, second, "tap");
    await button(phone, "Whole floor, or follow").tap();
    await nextFrame(phone);
    await tapCell(phone, second, cell);
    await expect(phone.locator("button.card[aria-pressed=true]")).toHaveCount(0);
  } finally {
    await Promise.all([phone.context().close(), desk.context().close()]);
    await host.stop();
  }
});

test("a third may only watch, a reload or a new tab gets the seat back, and a bot takes one that is given up", async ({
  browser,
  uncaught,
}) => {
  const host = await serveRooms();
  const pages = [];
  const visit = async (hash = "") =>
    pages[pages.push(await visitor(browser, host.url + hash, uncaught, { reducedMotion: "reduce" })) - 1];
  try {
    const shepherd = await visit();
    const code = await openRoom(shepherd, "click");
    const trapper = await visit(`#/join/${code}`);
    await expect(shepherd.locator("main.play")).toBeVisible();
    // It takes the first flock on offer, which spares the wait for the host's clock.
    await shepherd.keyboard.press("Digit1");
    await expect(trapper.locator("button.card").first()).toBeVisible();
    const names = await shepherd.locator(".creature b").allInnerTexts();

    const third = await visit(`#/join/${code}`);
    await expect(third.getByRole("alert")).toContainText("This room is full");
    await button(third, "Watch the match").click();
    await expect(third.locator(".creature b")).toHaveText(names);
    await expect(third.locator("footer").getByRole("button")).toHaveCount(0);
    await third.goto(`${host.url}#/join/nonsense`);
    await expect(third.getByRole("alert")).toContainText("No room has this code");
    await third.close();

    await shepherd.reload();
    await expect(shepherd.locator("button.creature b")).toHaveText(names);

    await shepherd.close();
    await expect(trapper.getByText(/A bot takes over in \d+\ss/)).toBeVisible();
    const again = await shepherd.context().newPage();
    await again.goto(host.url);
    await button(again, `Return to ${code} (shepherd)`).click();
    await expect(again.locator("button.creature b")).toHaveText(names);
    await expect(trapper.getByText(/A bot takes over/)).toBeHidden();

    await again.keyboard.press("Escape");
    await button(again, "Settings").click();
    await again.getByText("Your progress and files").click();
    const token = await again.evaluate((key) => sessionStorage.getItem(key), `dungeon/${code}`);
    const backup = await downloadOf(again, () => button(again, "Download a backup").click());
    expect(String(backup)).toMatch(/^gridcade-backup /);
    expect(String(backup)).not.toContain(token);
    await again.keyboard.press("Escape");
    await button(again, "Leave the match").click();
    await expect(trapper.getByText("Shepherd has left. A bot has taken the seat.")).toBeVisible();

    // One who left and comes back by the code, in any tab, has the seat again.
    await again.close();
    const later = await shepherd.context().newPage();
    await later.goto(`${host.url}#/join/${code}`);
    await expect(later.locator("button.creature").first()).toBeVisible();
    await later.keyboard.press("Escape");
    await button(later, "Leave the match").click();

    // The way back is on offer for as long as the room lasts.
    await expect(button(later, `Return to ${code} (shepherd)`)).toBeVisible();
    await button(trapper, "Menu").click();
    await button(trapper, "Leave the match").click();
    await expect(button(later, /^Return to/)).toHaveCount(0);
  } finally {
    await Promise.all(pages.map((page) => page.context().close()));
    await host.stop();
  }
});

test("a rematch does not wait in vain for a player who has gone", async ({ browser, uncaught }) => {
  const host = await serveRooms({
    numbers: { hunger: { seconds: 0.1, pangSeconds: 0.1 } },
    returnSeconds: 10,
    speed: 5,
  });
  const shepherd = await visitor(browser, host.url, uncaught, { reducedMotion: "reduce" });
  try {
    const trapper = await visitor(browser, `${host.url}#/join/${await openRoom(shepherd, "click")}`, uncaught);
    await button(shepherd, "Rematch").click();
    await expect(shepherd.getByText("Waiting for an answer…")).toBeVisible();
    await trapper.context().close();
    await expect(shepherd.getByText(/Trapper has dropped. A bot takes over in \d+\ss/)).toBeVisible();
    // Only the ending of the next match, against the bot, says this.
    await expect(shepherd.getByText("Nobody else is here. A rematch is with a bot.")).toBeVisible();
  } finally {
    await shepherd.context().close();
    await host.stop();
  }
});

test.use(SMALL_DESK);

test("on a static site, the title offers no room, and says how to start a host", async ({ page, site }) => {
  await page.goto(`${site}dungeon/`);
  await expect(page.getByText(/This site has no host.*pnpm host --lan/)).toBeVisible();
  await expect(button(page, "Open a room")).toHaveCount(0);
  await page.goto(`${site}dungeon/#/join/BCDFG`);
  await expect(page.getByRole("alert")).toContainText("pnpm host --lan");
});
