import { towerDefense } from "@gridcade/game-tower-defense/rules";
import { parseReplay, verifyReplay } from "@gridcade/render-loop";
import { expectAccessible } from "../../../scripts/testing/accessibility.js";
import { expect, listenTo, PHONE, setHidden, takeOverFrames, test } from "../../../scripts/testing/browser.js";
import { openLevel, pick, playerOf, sourceOf } from "./player.js";

const replayed = (file) => verifyReplay(towerDefense, parseReplay(file, towerDefense).replay);

test("a picked level is won by building and upgrading with the mouse, and verifies in Node", async ({ page, site }) => {
  const heard = await listenTo(page);
  const player = await openLevel(page, site, sourceOf());
  // Until the wave is called, so that a slow machine does not play the game out meanwhile.
  await player.button("Pause").click();

  await player.button(/^Arrow/).click();
  await player.click(4, 2);
  await expect(page.getByText("Towers stand on grass.")).toBeVisible();
  await player.click(4, 1);
  await expect(player.gold).toHaveText("250");
  await player.button(/^Damage/).click();
  await player.button(/^Damage/).click();
  await expect(player.button(/^Damage/)).toContainText("4 › 5");
  await player.click(6, 3);
  await player.button(/^Poison/).click();
  await expect(player.gold).toHaveText("90");
  await player.hurry();

  await expect(page.getByRole("heading", { name: "Victory!" })).toBeVisible();
  await expect(page.getByRole("img", { name: "3 stars of 3" })).toBeVisible();
  await expectAccessible(page, "victory");
  expect(new Set((await heard()).filter(({ loop }) => !loop).map(({ seconds }) => seconds)).size).toBeGreaterThan(5);
  expect(replayed(await player.savedReplay())).toMatchObject({
    ok: true,
    state: {
      outcome: "won",
      kills: 3,
      towers: [
        { kind: "arrow", x: 4, y: 1, levels: { damage: 2 } },
        { kind: "poison", x: 6, y: 3 },
      ],
    },
  });

  await page.getByRole("slider").fill(await page.getByRole("slider").getAttribute("max"));
  await expect(page.locator(".replay-summary")).toContainText("2/2");
  await player.button("Close").click();
  await player.button("Levels").click();
  await page.reload();
  await expect(player.button(/Trial/).first().getByRole("img", { name: "3 stars of 3" })).toBeVisible();
});

test("a beginner's game waits for the first tower, offers a tile for it, and says when to spend", async ({
  page,
  site,
}) => {
  const player = playerOf(page, sourceOf());
  await page.goto(`${site}tower-defense/`);
  await player.button(/^Play$/).click();
  await expect(page.getByText("Keep the monsters from your castle.")).toBeVisible();
  const runTicks = await takeOverFrames(page);
  await runTicks(120);
  await expect(page.getByRole("heading", { name: "Wave 1 in 20 s" })).toBeVisible();
  for (const key of ["1", "Enter"]) await page.keyboard.press(key);
  await expect(player.gold).toHaveText("70");
  await runTicks(90);
  await expect(page.getByRole("heading", { name: "Wave 1 in 18 s" })).toBeVisible();
  await page.keyboard.press("n");
  await runTicks(2);
  await expect(page.getByText("Spend your gold")).toBeVisible();
  await page.keyboard.press("q");
  await expect(page.getByText("Spend your gold")).toHaveCount(0);
});

test("with no tower the level is lost, and can be played again", async ({ page, site }) => {
  const player = await openLevel(page, site, sourceOf({ LIFE: 2 }));
  await player.hurry();
  await expect(page.getByRole("heading", { name: "Defeat" })).toBeVisible();
  await expect(player.lives).toHaveText("0");
  await expect(page.locator(".defeat-advice")).toContainText(/Got through: Mage.*3\d\d gold/);
  await player.button("Play again").click();
  await expect(player.lives).toHaveText("2");
  await expect(player.wave).toHaveText("0/2");
});

test("the keyboard alone builds during a pause, upgrades, aims, sells and wins", async ({ page, site }) => {
  const player = await openLevel(page, site, sourceOf());
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Space ArrowUp ArrowRight 3 Enter x");
  await expect(player.gold).toHaveText("279");
  await press("1 Enter q q w t");
  await expect(player.gold).toHaveText("119");
  await expect(player.button(/^Target/)).toContainText("Last");
  await expect(page.getByText("Paused. You can still build.")).toBeVisible();
  await press("Escape Escape");
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  await press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await press("f f n");
  await expect(page.getByRole("heading", { name: "Victory!" })).toBeVisible();
});

test("a game that is left, or whose tab hides, waits and is taken up where it was", async ({ page, site }) => {
  const player = await openLevel(page, site, sourceOf());
  await player.button(/^Bomb/).click();
  await player.click(3, 3);
  await setHidden(page, true);
  await setHidden(page, false);
  await expect(page.getByText("Paused.")).toBeVisible();
  const countdown = await page.getByRole("heading", { name: /^Wave 1 in/ }).textContent();
  await page.goBack();
  await expect(player.button(/Trial.*Continue/)).toBeVisible();
  await page.reload();
  await player.button(/Trial.*Continue/).click();
  await expect(player.gold).toHaveText("240");
  await expect(page.getByRole("heading", { name: countdown })).toBeVisible();
  await player.button("Menu").click();
  await player.button("Start again").click();
  await expect(player.gold).toHaveText("300");
});

test("after a sale a card builds nothing, and the tower stays sold; all in a short window", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  const player = await openLevel(page, site, sourceOf());
  await player.button("Pause").click();
  await player.button(/^Arrow/).click();
  await player.click(4, 1);
  for (const name of [/^Pierce/, /^Target/, /^Sell/]) await expect(player.button(name)).toBeInViewport({ ratio: 0.99 });
  await page.keyboard.press("Backspace");
  await expect(player.gold).toHaveText("285");
  await player.button(/^Bomb/).click();
  await expect(player.button(/^Bomb/)).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await player.button(/Trial.*Continue/).click();
  await expect(player.gold).toHaveText("285");
});

test("a board of four million million tiles plays like a small one, and pans and zooms", async ({ page, site }) => {
  const player = await openLevel(page, site, sourceOf({ PADDING: "999999,999999,999999,999999", WATER: 1 }));
  await player.button("Pause").click();
  const { x, y } = player.board.start;
  const [left, top] = await player.pointOf(x + 2, y - 1);
  await player.button(/^Poison/).click();
  await page.mouse.move(left, top);
  await page.mouse.down();
  await page.mouse.move(left + 150, top + 120, { steps: 4 });
  await page.mouse.up();
  await page.mouse.wheel(0, 200);
  await page.mouse.click(left + 150, top + 120);
  for (let notch = 0; notch < 12; notch++) await player.button("Zoom out").click();
  await player.hurry();
  await expect(page.getByRole("heading", { name: "Victory!" })).toBeVisible();
  expect(replayed(await player.savedReplay()).state.towers).toMatchObject([{ x: x + 2, y: y - 1 }]);
});

test("it plays with storage refused and no audio", async ({ page, site }) => {
  await page.addInitScript(() => {
    function refuse() {
      throw new DOMException("refused", "SecurityError");
    }
    window.AudioContext = refuse;
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get: refuse });
  });
  // Before a level is opened, which on a slow machine takes longer than the notice stays.
  await page.goto(`${site}tower-defense/`);
  await expect(page.getByText("progress lasts only until you leave")).toBeVisible();
  await pick(page, { "trial.tdl": sourceOf({ LIFE: 1 }) });
  const player = playerOf(page, sourceOf());
  await player.hurry();
  await expect(page.getByRole("heading", { name: "Defeat" })).toBeVisible();
});

test("language and keys are settings, and they last", async ({ page, site }) => {
  const player = await openLevel(page, site, sourceOf());
  await player.button("Menu").click();
  await player.button("Settings").click();
  await page.getByText("Keys", { exact: true }).click();
  await page.getByLabel("Call the wave").click();
  await page.keyboard.press("q");
  await expect(page.getByLabel("Upgrade damage")).toHaveText("N");
  await page.getByLabel("Language").selectOption("fr");
  await page.getByRole("button", { name: "Fermer" }).click();
  await page.reload();
  await expect(player.button(/Appeler/)).toContainText("Q");
  await page.keyboard.press("q");
  await expect(player.wave).toHaveText("1/2");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

  test("a tap shows the range, Build builds, and the level is won by touch", async ({ page, site }) => {
    const player = await openLevel(page, site, sourceOf());
    await player.button(/^Poison/).tap();
    await player.tap(5, 1);
    await expect(page.getByText("The circle is its range.")).toBeVisible();
    await expect(player.gold).toHaveText("300");
    const { x, y } = await player.button("Build").boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 30, y + 30);
    await expect(player.gold).toHaveText("220");
    await expect(player.button(/^Sell/)).toHaveCount(0);
    // The next tile offers the same tower, and a finger that strays onto the road still picks and confirms it.
    await player.tap(6, 2.35);
    await expect(player.button(/^Poison/)).toHaveAttribute("aria-pressed", "true");
    await player.tap(6, 2.35);
    await expect(player.gold).toHaveText("140");
    await player.tap(5, 1.65);
    await player.button(/^Range/).tap();
    await expect(player.gold).toHaveText("110");
    for (const control of await page.getByRole("button").all()) await expect(control).toBeInViewport({ ratio: 0.99 });
    for (const name of [/^Speed/, /^Speed/, /Call now/]) await player.button(name).tap();
    await expect(page.getByRole("heading", { name: "Victory!" })).toBeVisible();
  });
});
