import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pilot } from "@gridcade/game-invaders/bot";
import { invaders, NUMBERS } from "@gridcade/game-invaders/rules";
import { createReplayLoop, createRun, parseReplay } from "@gridcade/render-loop";
import { expect, listenTo, restoreDatabase, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import {
  button,
  countIn,
  expectNewGame,
  idleToTheEnd,
  numberIn,
  savedReplay,
  scoreAbove,
  startClassic,
  startGame,
  study,
} from "./player.js";

const KEY_OF = { left: "ArrowLeft", right: "ArrowRight", fire: "Space" };

test("a classic game by real keys: arrows, Space, N, Esc, M, game over and R; its replay verifies in Node", async ({
  page,
  site,
}, info) => {
  const heard = await listenTo(page);
  const musicPlays = async () => (await heard()).some(({ loop, stopped }) => loop && !stopped);
  const runTicks = await startClassic(page, site, 7 / 11);
  await expect(page.getByRole("img", { name: "Lives: 3" })).toBeVisible();
  await expect(page.getByText("Hold to fire")).toBeVisible();
  await expect.poll(musicPlays).toBe(true);
  await page.keyboard.press("m");
  await expect.poll(musicPlays).toBe(false);
  await page.keyboard.press("m");
  await expect.poll(musicPlays).toBe(true);

  // The same game runs here, where the bot says which keys to hold, until a special shot is caught.
  const [seed] = (await page.locator(".hud").getAttribute("data-moment")).split(" ");
  const twin = createRun(invaders, { setup: NUMBERS, seed });
  let held = [];
  const hold = async (actions) => {
    for (const action of held) if (!actions.includes(action)) await page.keyboard.up(KEY_OF[action]);
    for (const action of actions) if (!held.includes(action)) await page.keyboard.down(KEY_OF[action]);
    for (let tick = 0; tick < 3; tick++)
      twin.step(actions.map((action) => ({ seat: 0, action, pressed: tick === 0 && !held.includes(action) })));
    held = actions;
    await runTicks(3);
  };
  while (twin.state.beams === 0 && twin.state.lives > 0)
    await hold(pilot.sample(twin.state).map(({ action }) => action));
  await hold([]);
  await expect(page.locator(".score")).toHaveText(String(twin.state.score));
  await expect(page.getByRole("img", { name: "Special shots: 1" })).toBeVisible();
  await expect(page.locator(".callout")).toHaveText(/Special shot ready N/);

  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "PAUSE" })).toBeVisible();
  await page.keyboard.press("n");
  await page.keyboard.press("r");
  await runTicks(3000);
  await page.keyboard.press("Escape");
  await countIn(page, runTicks);
  await runTicks(1);
  await expect(page.getByRole("img", { name: `Lives: ${twin.state.lives}` })).toBeVisible();
  await expect(page.getByRole("img", { name: "Special shots: 1" })).toBeVisible();
  await page.keyboard.press("n");
  await runTicks(1);
  await expect(page.getByRole("img", { name: "Special shots: 0" })).toBeVisible();
  expect((await heard()).at(-1).seconds).toBeGreaterThan(1.4);

  await idleToTheEnd(page, runTicks);
  const score = await page.locator(".final-score b").textContent();
  await expect(page.getByText("A new record!")).toBeVisible();
  expect(await musicPlays()).toBe(false);
  await page.keyboard.press("r");
  await expectNewGame(page, runTicks);
  await expect(page.locator(".score")).toHaveText("0");
  await expect(page.getByRole("img", { name: "Lives: 3" })).toBeVisible();
  await expect(page.getByText(`Wave 1 · Best ${score}`)).toBeVisible();
  await expect.poll(musicPlays).toBe(true);

  await page.goBack();
  await page.reload();
  await button(page, "High scores").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([new RegExp(`^1${score}`)]);
  const file = await savedReplay(page, async () => {});
  expect(study(file, []).actions).toEqual(new Set(["left", "right", "fire", "beam"]));
  writeFileSync(info.outputPath("game.json"), file);
  const verify = [join(ROOT, "packages/cli/dist/cli.js"), "replay", "verify", info.outputPath("game.json")];
  expect(spawnSync(process.execPath, verify, { encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`score ${score}, lives 0`),
  });
});

test("passing the best score is announced in mid-game, and only for a moment", async ({ page, site }) => {
  const runTicks = await startGame(page, site);
  const callout = page.locator(".callout");
  await scoreAbove(page, runTicks, 0);
  await idleToTheEnd(page, runTicks);
  const best = await numberIn(page.locator(".final-score b"));

  await page.keyboard.press("r");
  await expectNewGame(page, runTicks);
  await scoreAbove(page, runTicks, best, () => expect(callout).not.toContainText("record"));
  await expect(callout).toContainText("A new record!");
  await runTicks(200);
  await expect(callout).not.toContainText("record");
});

test("a key held when focus is lost lets go, and an ending is still there after its replay and a reload", async ({
  page,
  site,
}) => {
  const runTicks = await startGame(page, site);
  await page.keyboard.down("ArrowLeft");
  await runTicks(10);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await button(page, /Continue/).click();
  await countIn(page, runTicks);
  await idleToTheEnd(page, runTicks);
  expect(study(await savedReplay(page, runTicks), [10, 30]).shipAt).toEqual([200, 200]);

  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "GAME OVER" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("heading", { name: "GAME OVER" })).toBeVisible();
});

test("the viewer opens a replay file, scrubs, steps and changes speed; a bad file gets a message", async ({
  page,
  site,
}) => {
  await restoreDatabase(page, site, "invaders-v1.json");
  await page.goto(`${site}invaders/`);
  await button(page, "High scores").click();
  const stored = await savedReplay(page, async () => {});
  const { replay } = parseReplay(stored, invaders);
  const slider = page.getByRole("slider");
  const scoreAt = (tick) => {
    const player = createReplayLoop({ game: invaders, replay });
    player.seek(tick);
    return String(player.state.score);
  };

  await button(page, "Pause").click();
  for (const tick of [1500, 400]) {
    await slider.fill(String(tick));
    await expect(page.getByTitle("Score")).toHaveText(scoreAt(tick));
  }
  await button(page, "One tick back").click();
  await page.keyboard.press("ArrowRight");
  await expect(slider).toHaveValue("699");
  await page.getByLabel("Speed").selectOption("8");
  await button(page, /^Play$/).click();
  await expect(slider).toHaveValue(String(replay.ticks));
  await expect(page.getByRole("alert")).toHaveCount(0);

  const open = async (content) => {
    await page.goto(`${site}invaders/`);
    await button(page, "High scores").click();
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.replay.json", mimeType: "application/json", buffer: Buffer.from(content) });
  };
  await open(JSON.stringify({ ...replay, commands: replay.commands.slice(1) }));
  await slider.fill("900");
  await expect(page.getByRole("alert")).toHaveText(/By tick \d+, this game differs/);
  await open(stored.subarray(0, 500));
  await expect(page.getByText("the replay is damaged")).toBeVisible();
  await open(JSON.stringify({ ...replay, version: 7 }));
  await expect(page.getByText("comes from a newer version")).toBeVisible();
});

test("a bot plays behind the title, Enter starts a game, and F3 shows the timings", async ({ page, site }) => {
  await page.goto(`${site}invaders/`);
  await expect(button(page, /^Play$/)).toBeFocused();
  const sky = () => page.locator(".field canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await sky();
  await expect.poll(async () => (await sky()) === before).toBe(false);
  await page.keyboard.press("Enter");
  await expect(page.locator(".score")).toHaveText("0");
  await page.keyboard.press("F3");
  await expect(page.locator("pre")).toHaveText(/tick +[\d.]+ ms +[1-9]\d*\/s\s+frame +[\d.]+ ms +[1-9]/);
});
