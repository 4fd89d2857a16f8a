import { expect, loseContext, pixelsOf, pretendGpu, takeOverFrames, test } from "../../../scripts/testing/browser.js";

// Without a GPU the games draw on Canvas 2D, so their other tests never meet the backend that most players have.
const GAMES = {
  "tower-defense": { canvas: ".board canvas", key: "1", startsPaused: true },
  "egg-hunter": { canvas: "canvas.world", key: "ArrowRight" },
  invaders: { canvas: ".field canvas", key: "ArrowLeft" },
  dungeon: { canvas: ".field canvas", key: "m" },
};

test.use({ viewport: { width: 640, height: 480 } });

for (const [game, { canvas, key, startsPaused }] of Object.entries(GAMES)) {
  test(`${game} is drawn on WebGL, its picture follows the play, and it pauses for a lost context`, async ({
    page,
    site,
  }) => {
    const alone = `* { visibility: hidden !important; background: none !important } ${canvas} { visibility: visible !important }`;
    const picture = async () => new Uint32Array((await pixelsOf(page, alone)).data.buffer);
    await pretendGpu(page);
    await page.goto(`${site}${game}/`);
    const play = page.getByRole("button", { name: /^Play\b/ });
    await expect(play).toBeVisible();
    const runTicks = await takeOverFrames(page);
    await play.click();

    // A canvas that only has its background, or flat shapes for sprites, has a handful of colours.
    await expect.poll(() => runTicks(6).then(async () => new Set(await picture()).size)).toBeGreaterThan(500);
    const context = await page.locator(canvas).evaluate((shown) => {
      const gl = shown.getContext("2d") ? undefined : shown.getContext("webgl2");
      return { lost: gl?.isContextLost(), error: gl?.getError() };
    });
    expect(context).toEqual({ lost: false, error: 0 });

    const before = await picture();
    await page.keyboard.down(key);
    await runTicks(24);
    const changed = (await picture()).filter((colour, at) => colour !== before[at]);
    expect(changed.length).toBeGreaterThan(200);

    await page.keyboard.up(key);
    const resume = page.getByRole("button", { name: /^Continue/ });
    if (startsPaused) await resume.click();
    await expect(resume).toHaveCount(0);
    const restore = await loseContext(page.locator(canvas));
    await runTicks(6);
    await expect(resume).toBeVisible();
    await restore();
    await runTicks(6);
    expect(new Set(await picture()).size).toBeGreaterThan(500);
    await expect(page.getByText("refresh")).toHaveCount(0);
  });
}

test("a context that does not come back is told of, and a reload goes on with the game", async ({ page, site }) => {
  const canvas = page.locator(".field canvas");
  const question = page.getByRole("dialog", { name: "The picture is lost" });
  const tick = async () => Number(await page.locator(".play").getAttribute("data-tick"));
  await pretendGpu(page);
  await page.goto(`${site}dungeon/`);
  await page.getByRole("button", { name: /^Play\b/ }).click();
  await expect.poll(tick).toBeGreaterThan(5);

  const restore = await loseContext(canvas);
  await expect(question).toBeVisible();
  await restore();
  await expect(question).toHaveCount(0);

  await loseContext(canvas);
  await expect(question).toBeVisible();
  const reached = await tick();
  await Promise.all([page.waitForEvent("load"), question.getByRole("button", { name: "Reload" }).click()]);
  await expect(canvas).toBeVisible();
  expect(await tick()).toBeGreaterThanOrEqual(reached);
});
