import { dungeon, NUMBERS } from "@gridcade/game-dungeon/rules";
import { createRun, encodeReplay, parseReplay, verifyReplay } from "@gridcade/render-loop";
import {
  downloadOf,
  dragFinger,
  expect,
  listenTo,
  restoreDatabase,
  takeOverFrames,
  test,
} from "../../../scripts/testing/browser.js";
import { driver } from "./driver.js";
import {
  button,
  clickCell,
  dice,
  dropReplay,
  opening,
  openReplay,
  pointOf,
  SMALL_DESK,
  SMALL_PHONE,
  serveRooms,
  takeCard,
  tapCell,
} from "./table.js";

/** Starts a seeded match, with the page's frames in the test's hands. What it gives lets seconds pass. */
async function start(page, site, route, before = async () => {}) {
  await page.goto(`${site}dungeon/`);
  await expect(button(page, "Play")).toBeVisible();
  await before();
  const runFrames = await takeOverFrames(page);
  await page.goto(`${site}dungeon/#/${route}`);
  const pass = (seconds) => runFrames(Math.round(seconds * 60));
  await expect.poll(() => pass(0).then(() => page.locator(".dice li").count())).toBe(5);
  await pass(0);
  return pass;
}

test.use(SMALL_DESK);

const selected = (page) => page.locator("button.creature[aria-pressed=true]");

test.describe("on a phone", () => {
  test.use(SMALL_PHONE);

  test("the first floor teaches by touch, and is not taught twice", async ({ page, site }) => {
    const pass = await start(page, site, "lesson/7");
    const floor = opening({ numbers: NUMBERS, lesson: true }, "7");
    const [stairs, chest] = ["stairs", "chest"].map((kind) => floor.things.find((thing) => thing.kind === kind));
    const says = (text) => expect(page.locator(".lesson")).toContainText(text);
    const tap = async (cell, seconds) => {
      await tapCell(page, floor, cell);
      await pass(seconds);
    };
    await button(page, "Whole floor, or follow").tap();
    await pass(0.1);

    await says("Tap the floor");
    await tap({ x: floor.creatures[0].x, y: floor.creatures[0].y - 3 }, 2);
    await says("tap the mushroom");
    expect((await dice(page)).slice(0, 2)).toEqual([1, 6]);
    await button(page, /^Waste the 1/).tap();
    await pass(3);
    await expect(button(page, /^Waste/)).toHaveCount(0);
    await says("Tap the chest");
    await tap(chest, 4);
    await expect(page.locator(".last-die")).toContainText("a blade for");

    await says("drag a box");
    const beside = (x, y) => pointOf(page, floor, { x: chest.x + x, y: chest.y + y });
    await dragFinger(page, await beside(-1.5, 0.5), await beside(1.5, -1.2));
    await says("press All");
    expect(await selected(page).count()).toBeLessThan(6);
    await button(page, "All").tap();

    // A walk into the dark stops at a wall that was not foreseen. The second goes round it, and finds the stairs.
    await says("Find the stairs");
    await tap(stairs, 6);
    await expect(button(page, /^To the stairs/)).toHaveCount(0);
    await tap(stairs, 9);
    await expect(button(page, /^To the stairs/)).toBeVisible();
    // A guardian stands on them, so the next tap is an attack.
    await says("Tap the monster");
    await tap(stairs, 6);
    await says("Tap the stairs");
    await button(page, /^To the stairs/).tap();
    await pass(4);
    await expect(page.getByRole("heading", { name: "Floor 2 of 5" })).toBeVisible();
    await expect(page.locator("button.creature")).toHaveCount(6);

    // No time passes until a relic is taken.
    const arrived = await driver.progress(page);
    await pass(2);
    expect(await driver.progress(page)).toBe(arrived);
    await button(page, /^Swap ×/).tap();
    await pass(0.2);
    const queue = await dice(page);
    const other = queue.findIndex((die) => die !== queue[0]);
    await button(page, /^Swap \d/).tap();
    await button(page, /^Swap with/)
      .first()
      .tap();
    await pass(0.2);
    expect(await dice(page)).toEqual(queue.with(0, queue[other]).with(other, queue[0]));
    await button(page, "Explore").tap();
    await pass(0.3);
    await expect(page.locator("button.creature").first()).toHaveAccessibleName(/Obeying/);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);

    await button(page, "Menu").tap();
    await button(page, "Save and leave").tap();
    await page.reload();
    await button(page, "Continue floor 2").tap();
    await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
    await expect(page.locator(".top-bar h1")).toHaveAttribute("aria-label", "Floor 2 of 5");
    await button(page, "Save and leave").tap();
    await button(page, "New game").tap();
    await expect(page.getByRole("heading", { name: "Floor 1 of 5" })).toBeVisible();
    await expect(page.locator(".lesson")).toHaveCount(0);
  });
});

test("a shepherd plays by mouse and by keys, and pauses; Colyseus is never loaded", async ({ page, site }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const heard = await listenTo(page);
  const pass = await start(page, site, "play/7", () => button(page, "Hard").click());
  const floor = opening({ numbers: NUMBERS }, "7");
  await page.keyboard.press("m");
  await pass(0.1);

  await clickCell(page, floor, floor.creatures[2]);
  await expect(selected(page)).toHaveAccessibleName(new RegExp(`^${floor.creatures[2].name}, Glutton`));
  await page.keyboard.press("Digit1");
  await expect(selected(page)).toHaveAccessibleName(new RegExp(`^${floor.creatures[0].name}, Brute`));
  await page.keyboard.press("a");
  await expect(selected(page)).toHaveCount(6);

  await page.keyboard.press("n");
  await expect(page.locator(".advice")).toContainText("Mushroom");
  await page.keyboard.press("Space");
  await page.keyboard.press("Escape");
  await pass(2);
  expect(await dice(page)).toEqual(floor.dice);
  await button(page, "Continue").click();
  await expect(page.locator(".count-in b")).toBeVisible();
  await expect(page.locator(".count-in b")).toHaveCount(0);
  await pass(2);
  expect((await dice(page)).slice(0, 4)).toEqual(floor.dice.slice(1));
  await expect.poll(async () => (await heard()).some(({ loop }) => loop)).toBe(true);
  expect(requests.filter((url) => /\/connection-|\/net\/seat/.test(url))).toEqual([]);
});

test("a game that is lost keeps its ending and its replay, until another is asked for", async ({ page, site }) => {
  const idleUntil = (stop) => {
    const run = createRun(dungeon, {
      setup: { numbers: NUMBERS, trapper: false, lesson: false },
      seed: "7",
      record: true,
    });
    while (!stop(run)) run.step();
    return run;
  };
  const end = idleUntil(({ state }) => state.outcome !== "playing").tick;
  const nearlyStarved = encodeReplay(idleUntil(({ tick }) => tick === end - 2).replay());
  await restoreDatabase(page, site, "dungeon-v1.json", ({ records }) => {
    Object.assign(records["dungeon/saved-game:solo"].value, { replay: nearlyStarved, seat: 0, rival: "none" });
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${site}dungeon/#/play`);
  await button(page, "Continue").click();
  await expect(page.getByRole("heading", { name: "You lose" })).toBeVisible();
  await button(page, "Watch the replay").click();
  await button(page, "Close").click();
  await expect(page.locator(".fallen").last()).toBeVisible();

  await page.reload();
  await expect(page.locator(".fallen")).toHaveCount(6);
  const { replay } = parseReplay(await downloadOf(page, () => button(page, "Save the replay").click()), dungeon);
  expect(verifyReplay(dungeon, replay)).toMatchObject({ ok: true, state: { outcome: "perished", tick: end } });
  await button(page, "Play again").click();
  await expect(page.locator(".flock .creature")).toHaveCount(6);
});

test("a link, the lesson and New game each set the game aside, and an Undo outlasts a reload", async ({
  page,
  site,
}) => {
  await restoreDatabase(page, site, "dungeon-v1.json");
  await page.goto(`${site}dungeon/#/play`);
  const kept = await driver.progress(page);
  const undo = async () => {
    await expect(button(page, "Undo")).toBeVisible();
    expect(await driver.progress(page)).not.toBe(kept);
    await button(page, "Undo").click();
    await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
    expect(await driver.progress(page)).toBe(kept);
  };
  await page.goto(`${site}dungeon/#/play/42`);
  await undo();
  await page.reload();
  expect(await driver.progress(page)).toBe(kept);
  for (const name of ["Take the lesson", "New game"]) {
    await driver.leave(page);
    await button(page, name).click();
    await undo();
  }

  await dropReplay(page);
  await button(page.locator(".replay-viewer"), "Close").click();
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  expect(await driver.progress(page)).toBe(kept);
});

test("a trapper is taught, is told why a card cannot go somewhere, knocks, and discards by the bin and by a Mac's delete key", async ({
  page,
  site,
}) => {
  const pass = await start(page, site, "lesson/7", () => button(page, "Trapper").click());
  const floor = opening({ numbers: NUMBERS }, "7");
  const cards = page.locator("button.card");
  await pass(0.1);
  await expect(page.locator(".lesson")).toContainText("tap a card");
  const cell = await takeCard(page, floor, "click");
  await expect(page.locator(".advice")).toHaveText(await cards.first().getAttribute("title"));
  await clickCell(page, floor, floor.creatures[0]);
  await expect(page.locator(".advice")).toContainText(/Too near|Not there/);
  await clickCell(page, floor, cell);
  await pass(0.2);
  await expect(cards).toHaveCount(0);
  await expect(page.locator(".card.empty").first()).toHaveText(/Next card 8\ss/);

  await expect(page.locator(".lesson")).toContainText("tap Knock");
  for (const key of ["k", "n", "Space"]) await page.keyboard.press(key);
  await pass(0.2);
  await expect(page.locator(".knock")).toBeDisabled();
  await button(page, "Skip").click();

  await pass(8);
  await cards.click();
  await button(page, "Discard the card").click();
  await pass(0.2);
  await expect(cards).toHaveCount(0);

  await pass(8);
  await page.keyboard.press("Digit1");
  await page.keyboard.press("Backspace");
  await pass(0.2);
  await expect(cards).toHaveCount(0);
});

test("a lesson that is skipped stays so after a reload", async ({ page, site }) => {
  const pass = await start(page, site, "lesson/7");
  await button(page, "Skip").click();
  await pass(0.3);
  await driver.openMenu(page);
  await driver.leave(page);
  await page.reload();
  await button(page, "Continue floor 1").click();
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  await expect(page.locator(".lesson")).toHaveCount(0);
});

test("stored choices and a stored replay open", async ({ page, site }) => {
  await restoreDatabase(page, site, "dungeon-v1.json");
  await page.clock.setFixedTime(1798168000000);
  // A way back is offered only if a host still has the seat.
  await page.route("**/net/seat", (route) => route.fulfill({ json: { holder: "away" } }));
  await page.goto(`${site}dungeon/`);
  for (const name of ["Trapper", "Hard"]) await expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Return to BCDFG (shepherd)")).toBeVisible();
  await button(page, "Continue floor 1").click();
  await button(page, "Save and leave").click();
  await openReplay(page);
  await expect(page.locator(".replay-hud .last-die").first()).toBeVisible();
  await expect(page.locator(".replay-hud .creature")).toHaveCount(6);
  await page.getByRole("slider").press("End");
  await expect(page.locator(".replay-summary")).toContainText("5/5");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("with storage refused, it plays and opens a room", async ({ page }) => {
    const host = await serveRooms();
    try {
      await page.addInitScript(() => {
        for (const store of ["indexedDB", "sessionStorage"]) {
          Object.defineProperty(globalThis, store, {
            get() {
              throw new DOMException("refused", "SecurityError");
            },
          });
        }
      });
      await page.goto(host.url);
      await button(page, "Jouer").click();
      await expect(page.locator(".lesson")).toContainText("Touchez le sol");
      await page.goBack();
      await button(page, "Ouvrir un salon").click();
      await expect(page.locator(".room-code")).toHaveText(/^[A-Z]{5}$/);
    } finally {
      await page.close();
      await host.stop();
    }
  });
});
