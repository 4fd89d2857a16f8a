// What game-kit promises of progress, held to on every game. Its README lists the six.
import { fileOf, STILL } from "../../../packages/game-egg-hunter/src/testing/island.js";
import { downloadOf, expect, restoreDatabase, setHidden, test } from "../../../scripts/testing/browser.js";
import { sourceOf, wavOf } from "../../tower-defense/e2e/player.js";
import { button, CHEAP_PAGE, DRIVERS, drop, playerOf, startPlaying, storedRecords } from "./player.js";

test.use(CHEAP_PAGE);

function forEachGame(title, run, drivers = DRIVERS) {
  for (const driver of drivers)
    test(`${driver.name}: ${title}`, ({ page, site, context }) => run({ page, site, context, driver }));
}

test.describe("1. progress is saved", () => {
  /** Runs in the page: five frames a second, and an autosave clock that is five times as fast. */
  function slowMachine() {
    const [frame, interval] = [requestAnimationFrame, setInterval];
    let due = 0;
    globalThis.requestAnimationFrame = (callback) =>
      frame(function wait(now) {
        if (now < due && now !== due - 200) return frame(wait);
        due = now + 200;
        return callback(now);
      });
    globalThis.setInterval = (work, ms) => interval(work, ms / 5);
  }

  /** Invaders announces a record in mid-game. */
  async function scoreIsKept({ page, leave, press, advance }) {
    await advance();
    await page.keyboard.down("Space");
    await expect(page.locator(".score")).not.toHaveText("0");
    await page.keyboard.up("Space");
    await page.keyboard.press("Escape");
    await expect(button(page, /^Continue/)).toBeVisible();
    const score = await page.locator(".score").textContent();
    await leave();
    await press("High scores");
    await expect(page.locator(".scores b")).toHaveText([score]);
  }

  forEachGame(
    "by the clock, and on a lost focus, a hidden tab, a reload and leaving",
    async ({ page, site, driver }) => {
      const player = playerOf(page, driver);
      await page.goto(`${site}${driver.name}/`);
      await page.evaluate(slowMachine);
      await player.enter();
      // In the tower defence, this sells the only tower before the first wave.
      await player.advance();
      await expect.poll(player.storedTick).toBeGreaterThan(0);
      const reached = await player.play();
      await page.reload();
      await player.expectProgress(reached);

      for (const interrupt of [() => page.evaluate("dispatchEvent(new Event('blur'))"), () => setHidden(page, true)]) {
        const before = await player.storedTick();
        await player.advance();
        await interrupt();
        await player.expectPaused();
        await expect.poll(player.storedTick).toBeGreaterThan(before);
        await setHidden(page, false);
      }

      const left = await player.play();
      await player.leave();
      await player.enter();
      await player.expectProgress(left);
      if (driver.name === "invaders") await scoreIsKept(player);
    },
  );
});

test.describe("2. an older tab never overwrites newer work", () => {
  forEachGame("it asks, and goes on from the newer game", async ({ page, site, context, driver }) => {
    const first = await startPlaying(page, site, driver);
    await first.play();
    const second = await startPlaying(await context.newPage(), site, driver);
    const newer = await second.play();
    await expect(page.getByRole("dialog", { name: "This game went on in another tab" })).toBeVisible();
    await page.reload();
    await first.expectProgress(newer);

    const newest = await first.play();
    await second.press("Continue from there");
    await second.expectProgress(newest);
  });

  test("keys that are bound in a tab for each game are all kept", async ({ site, context }) => {
    // As if each tab were frozen while the others wrote.
    await context.addInitScript("globalThis.BroadcastChannel = undefined");
    const pages = [];
    for (const { name } of DRIVERS) {
      const page = await context.newPage();
      await page.goto(`${site}${name}/`);
      await button(page, "Settings").click();
      await page.getByText("Keys", { exact: true }).click();
      pages.push(page);
    }
    for (const page of pages) {
      await page.locator("button.key").first().click();
      await page.keyboard.press("j");
    }
    const keys = Object.fromEntries(DRIVERS.map(({ name }) => [name, expect.anything()]));
    await expect.poll(() => storedRecords(pages[0], "settings:")).toMatchObject([{ keys }]);
  });
});

test.describe("3. nothing is replaced without a question or an Undo", () => {
  /** Each game's own ways to another game. `undo` checks that one was started, and takes it back. */
  const OTHER_WAYS = {
    async "tower-defense"({ page, press }) {
      await drop(page, ["glorious.wav", wavOf(1)]);
      await expect(page.getByRole("dialog", { name: "glorious.wav" })).toContainText("has its own file of this name");
      await press("Replace it");
      await page.goBack();
      await press("Remove glorious.wav");
      await expect(button(page, "Remove glorious.wav")).toHaveCount(0);
    },
    async "egg-hunter"({ page, press, openMenu, play }, undo) {
      await openMenu();
      await press("Save or load");
      await page.getByLabel("Name of the save").fill("Mine");
      await press("Save");
      await expect(button(page, /^Mine/)).toBeVisible();
      await press("Close");
      const later = await play();
      await press("Save or load");
      await press(/^Mine/);
      await undo(later);
    },
    async invaders({ press, leave }, undo) {
      await leave();
      await press(/^Game of the day/);
      await undo();
    },
    async dungeon({ page, press, leave }, undo) {
      await page.evaluate("location.hash = '#/play/42'");
      await undo();
      for (const name of ["Take the lesson", "New game"]) {
        await leave();
        await press(name);
        await undo();
      }
    },
  };

  forEachGame("the Undo lies over no other button, on a phone held either way", async ({ page, site, driver }) => {
    const player = await startPlaying(page, site, driver);
    if (driver.name === "dungeon") await player.press(/^Skip/);
    await player.play();
    await player.press("Start again");
    for (const [width, height] of [
      [640, 360],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      const covered = await button(page, "Undo").evaluate((undo) => {
        const { left, top, right, bottom } = undo.getBoundingClientRect();
        const isUnder = (box) => box.left < right && box.right > left && box.top < bottom && box.bottom > top;
        const others = [...document.querySelectorAll("button")].filter((other) => other !== undo);
        return others.filter((other) => isUnder(other.getBoundingClientRect())).map(({ outerHTML }) => outerHTML);
      });
      expect(covered).toEqual([]);
    }
  });

  forEachGame("a game that is set aside comes back, after a reload too", async ({ page, site, driver }) => {
    const player = await startPlaying(page, site, driver);
    if (driver.name === "dungeon") await player.press(/^Skip/);
    const reached = await player.play();
    async function undo(to = reached) {
      await expect(button(page, "Undo")).toBeVisible();
      // The notice may come a frame before the HUD of the new game.
      await expect.poll(player.progress).not.toBe(to);
      await player.press("Undo");
      await player.expectProgress(to);
    }
    await player.press("Start again");
    await undo();

    await player.openMenu();
    await player.press("Start again");
    await expect(button(page, "Undo")).toBeVisible();
    await page.reload();
    expect(await player.progress()).not.toBe(reached);
    await player.openMenu();
    await player.press("Earlier games");
    await button(page.getByRole("dialog", { name: "Earlier games" }), /^Earlier game/)
      .first()
      .click();
    await player.expectProgress(reached);
    await OTHER_WAYS[driver.name](player, undo);
  });
});

// Invaders and the dungeon have no levels.
test.describe("4. stars, medals and saves follow the level", () => {
  // Wide enough for the editor to show a level's text.
  test.use({ viewport: { width: 1100, height: 560 } });

  /** As they are in the sample profile. `shown` is in the saved game, and `fresh` in a new one of `changed`. */
  const LEVELS = {
    "tower-defense": {
      ...{ file: "coast.tdl", title: "Coast", won: /3 stars of 3/, unwon: /0 stars of 3/ },
      ...{ gauge: ".gauge.coin b", shown: "250", fresh: "999", changed: sourceOf({ MONEY: 999 }) },
      async retouch(page) {
        await button(page, "Not now").click();
        await page.locator(".cm-content").click();
        await page.keyboard.press("Control+End");
        await page.keyboard.insertText("MUSIC_PATH=music/tide.wav\n# Calmer");
      },
    },
    "egg-hunter": {
      ...{ file: "islet.ehm", title: "Islet", won: /1 quota of 2 met/, unwon: /0 quotas of 2 met/ },
      ...{ gauge: ".count.basket b", shown: "2", fresh: "0" },
      changed: fileOf("@..eN~", { title: "Islet", quotas: [1, 3], timings: STILL }).bytes,
      // It is saved with no edit, which stores the editor's view in it.
      retouch: (page) =>
        page
          .locator(".map-canvas")
          .hover()
          .then(() => page.mouse.wheel(0, 200)),
    },
  };

  async function followsTheLevel({ page, site, driver }) {
    const { file, title, won, unwon, gauge, shown, fresh, changed, retouch } = LEVELS[driver.name];
    const player = playerOf(page, driver);
    await restoreDatabase(page, site, "profile-v1.json");
    await page.goto(`${site}editor/`);
    await player.press(`Edit ${file}`);
    await retouch(page);
    await downloadOf(page, () => page.keyboard.press("Control+s"));
    await player.press("Library (Esc)");
    await button(page.getByRole("listitem", { name: file, exact: true }), "Duplicate").click();
    await expect(button(page, `Edit ${file.replace(".", " 2.")}`)).toBeVisible();

    await page.goto(`${site}${driver.name}/`);
    // The newest comes first.
    const cards = button(page, new RegExp(`^${title}`));
    await expect(cards).toHaveCount(2);
    const [copy, original] = await cards.all();
    await expect(original).toHaveAccessibleName(won);
    await expect(original).toContainText("Continue");
    await expect(copy).toHaveAccessibleName(unwon);
    await expect(copy).not.toContainText("Continue");

    await drop(page, [file, changed]);
    await expect(page.getByRole("dialog", { name: file })).toContainText("already a different file of this name");
    await player.press("Replace it");
    await expect(page.locator(gauge)).toHaveText(fresh);
    await player.press("Continue the old game");
    await expect(page.locator(gauge)).toHaveText(shown);
  }

  const withLevels = DRIVERS.filter(({ hasLevels }) => hasLevels);
  forEachGame(
    "through the editor, not to a duplicate; a dropped change asks, and keeps the game",
    followsTheLevel,
    withLevels,
  );
});

test.describe("5. storage holds", () => {
  function watchStorage() {
    const seen = { connections: [], asked: 0 };
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...given) {
      const request = open.apply(this, given);
      request.addEventListener("success", () => seen.connections.push(request.result));
      return request;
    };
    if (navigator.storage) navigator.storage.persist = async () => seen.asked++;
    globalThis.seen = seen;
  }

  async function openBackups(player) {
    await player.press("Settings");
    await player.page.getByText("Your progress and files").click();
  }

  forEachGame("with no network and a closed connection, and on another device", async ({ page, site, driver }) => {
    await page.addInitScript(watchStorage);
    const player = await startPlaying(page, site, driver);
    await page.route("**", () => {});
    await page.evaluate("for (const connection of seen.connections) connection.close()");
    const reached = await player.play();
    await expect.poll(player.storedTick).toBeGreaterThan(0);
    expect(await page.evaluate("seen.asked")).toBe(1);
    await expect(page.getByText("will not store anything more")).toHaveCount(0);
    await openBackups(player);
    const buffer = await downloadOf(page, () => player.press("Download a backup"));

    await page.unrouteAll();
    await page.goto("about:blank");
    const browser = await page.context().newCDPSession(page);
    await browser.send("Storage.clearDataForOrigin", { origin: new URL(site).origin, storageTypes: "all" });
    await page.goto(`${site}${driver.name}/`);
    await openBackups(player);
    expect(await player.storedTick()).toBe(0);
    const reloading = page.waitForEvent("load");
    await page.locator(".backup input").setInputFiles({ name: "a.gridcade", mimeType: "text/plain", buffer });
    await reloading;
    await player.enter();
    await player.expectProgress(reached);
  });

  test("what a backup replaces comes back, by Undo or from Settings", async ({ page, site }) => {
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const pressAndReload = (name) => Promise.all([page.waitForEvent("load"), press(name)]);
    const calm = page.getByRole("checkbox", { name: /motion/i });
    await page.goto(`${site}invaders/`);
    await openBackups({ page, press });
    await calm.click();
    const theirs = await calm.isChecked();
    const buffer = await downloadOf(page, () => press("Download a backup"));
    await calm.click();
    await page.locator(".backup input").setInputFiles({ name: "a.gridcade", mimeType: "text/plain", buffer });
    await pressAndReload("Take the backup’s");

    await pressAndReload("Undo");
    await openBackups({ page, press });
    await expect(calm).toBeChecked({ checked: !theirs });
    await pressAndReload("Bring back what was replaced");
    await press("Settings");
    await expect(calm).toBeChecked({ checked: theirs });
  });
});

test.describe("6. leaving a replay or a dialog returns to where the player was", () => {
  const waysOut = (page) => [() => page.keyboard.press("Escape"), () => page.goBack()];

  async function victoryStays({ page, press }) {
    await drop(page, ["short.tdl", sourceOf({ PATH: "1R", LIFE: 9, WAVES: "[(1,0)]" })]);
    for (const name of [/^Speed/, /^Speed/, /Call now/]) await press(name);
    await press("Watch the replay");
    await expect(page.locator(".replay-viewer")).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("heading", { name: "Victory!" })).toBeVisible();
  }

  forEachGame("by Esc or by Back, with no dead step", async ({ page, site, driver }) => {
    const player = await startPlaying(page, site, driver);
    const [viewer, settings] = [page.locator(".replay-viewer"), page.getByRole("dialog", { name: "Settings" })];
    const reached = await player.play();
    const tick = await player.storedTick();
    for (const leave of driver.watchReplay ? waysOut(page) : []) {
      await driver.watchReplay(page);
      await expect(viewer).toBeVisible();
      await leave();
      await expect(button(page, "Start again")).toBeVisible();
    }

    for (const leave of waysOut(page)) {
      await player.press("Settings");
      await drop(page, `replays/${driver.name}-v1.replay.json`);
      await viewer.getByLabel("Speed").focus();
      await viewer.getByLabel("Speed").selectOption("0.25");
      await page.keyboard.press("Space");
      await expect(button(viewer, "Play")).toBeVisible();
      await leave();
      await expect(settings).toBeVisible();
      await leave();
      await expect(settings).toBeHidden();
      await expect(button(page, "Start again")).toBeVisible();
    }
    expect([await player.progress(), await player.storedTick()]).toEqual([reached, tick]);

    await button(page, driver.resumeLabel ?? "Continue")
      .last()
      .click();
    await page.goBack();
    await expect(page.getByRole("link", { name: "All games" })).toBeVisible();
    if (driver.name === "tower-defense") await victoryStays(player);
  });
});
