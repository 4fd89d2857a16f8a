import { Key } from "selenium-webdriver";
import { expect, test } from "../../../../scripts/testing/engines/test.js";
import { expectPicture } from "./screen.js";

/** `act` gives keys, and waits for what they do. `progress` is what a reload must bring back. */
const GAMES = {
  "tower-defense": {
    enter: [".banner-title .button"],
    progress: (tab) => tab.read(".gauge.coin b"),
    async act(tab) {
      const gold = Number(await this.progress(tab));
      // Builds on the tile that the lesson offers, and sells at a loss.
      await tab.press("1", Key.ENTER, "x");
      await expect.poll(() => this.progress(tab)).toBe(String(gold - 15));
    },
    pause: (tab) => tab.click("button", /^Menu$/),
  },
  "egg-hunter": {
    enter: ["button", /^Play · /],
    runsAtOnce: true,
    progress: (tab) => tab.read("canvas.world", "aria-label"),
    async act(tab, round) {
      const [key, before] = [[Key.ARROW_RIGHT, Key.ARROW_LEFT][round], await this.progress(tab)];
      await tab.driver.actions().keyDown(key).perform();
      await expect.poll(() => this.progress(tab), { intervals: [50] }).not.toBe(before);
      await tab.driver.actions().keyUp(key).perform();
    },
    pause: (tab) => tab.click("button", /^Menu$/),
  },
  invaders: {
    enter: [".title .primary"],
    progress: (tab) => tab.read(".hud", "data-moment"),
    // Whether a shot hits is a matter of luck, so the key is looked for in the saved game.
    saves: '"action":"left"',
    async act(tab) {
      await tab.driver.actions().keyDown(Key.ARROW_LEFT).perform();
      const before = await this.progress(tab);
      await expect.poll(() => this.progress(tab)).not.toBe(before);
      await tab.driver.actions().keyUp(Key.ARROW_LEFT).perform();
    },
    pause: (tab) => tab.press(Key.ESCAPE),
  },
  dungeon: {
    enter: ["button", /^Play$/],
    progress: (tab) => tab.read("main.play", "data-tick"),
    async act(tab) {
      const before = await this.progress(tab);
      await tab.press("n", Key.SPACE);
      await expect.poll(() => this.progress(tab)).not.toBe(before);
    },
    pause: (tab) => tab.click("button", /^Menu$/),
  },
};

/** Runs in the page: the games that are stored, each with its commands, as JSON. */
async function storedGames(name) {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open("gridcade"));
  const range = IDBKeyRange.bound(`${name}/save-snapshot:`, `${name}/save-snapshot:\uffff`);
  const saves = await done(database.transaction("records").objectStore("records").getAll(range));
  database.close();
  return JSON.stringify(saves);
}

for (const [name, game] of Object.entries(GAMES)) {
  test(`${name} starts, draws, takes keys and clicks, and goes on from its save after a reload`, async ({
    tab,
    site,
  }) => {
    await tab.resize(640, 480);
    await tab.driver.get(`${site}${name}/`);
    await tab.click(...game.enter);
    await expect.poll(() => game.progress(tab)).toBeTruthy();
    await expectPicture(tab, "canvas");
    await game.act(tab, 0);
    await game.pause(tab);
    await tab.find("button", /^Continue/);
    await tab.nextFrame();
    const reached = await game.progress(tab);
    await expect.poll(() => tab.evaluate(storedGames, name)).toContain(game.saves ?? "setupHash");

    await tab.driver.navigate().refresh();
    await expect.poll(() => game.progress(tab)).toBe(reached);
    if (!game.runsAtOnce) await tab.click("button", /^Continue/);
    await game.act(tab, 1);
    await expectPicture(tab, "canvas");
  });
}

test("the front page shows its posters, and leads to a game", async ({ tab, site }) => {
  await tab.driver.get(site);
  await expectPicture(tab, "img");
  await tab.click("a", /Invaders/);
  await tab.find(".title .primary");
});
