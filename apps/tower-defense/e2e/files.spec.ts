import { expect, listenTo, test } from "../../../scripts/testing/browser.js";
import { openLevel, pick, playerOf, sourceOf, wavOf } from "./player.js";

const isWater = ({ red, blue }) => blue > 180 && red < 110;
const isGrass = ({ red, green, blue }) => green > red + 30 && green > blue + 70;
const isRoad = ({ red, green }) => red > 200 && red > green;

test("a broken file shows each error in place, as text, and the mended file plays", async ({ page, site }) => {
  await page.goto(`${site}tower-defense/`);
  await pick(page, { "<img src=x>.tdl": `${sourceOf({ LIFE: 0, WAVES: "[(1,0,5)]" })}<script>alert(1)</script>` });
  const dialog = page.getByRole("dialog", { name: "This cannot be opened" });
  await expect(dialog.getByRole("listitem")).toHaveText([
    /line 1, column 6.*LIFE must be from 1 to 9999, not 0/s,
    /line 7, column 11.*WAVES=\[\(1,0,5\)\].*\^\^\^ write 0\.5/s,
    /<script>alert\(1\)<\/script>/,
  ]);
  await expect(dialog.locator("img, script")).toHaveCount(0);
  await pick(page, { "<img src=x>.tdl": sourceOf() });
  await expect(page.getByRole("heading", { name: "<img src=x>" })).toBeVisible();
  await expect(dialog).toHaveCount(0);
});

test("a broken file dropped on a game pauses it, and loses nothing", async ({ page, site }) => {
  const player = await openLevel(page, site, sourceOf());
  await player.button(/^Ice/).click();
  await player.click(3, 3);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array([137, 80, 0, 0])], "photo.png"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByText("this is not a text file")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByText("Paused.")).toBeVisible();
  await expect(player.gold).toHaveText("230");
});

test("lives, money, path, padding, water and wave timing all show", async ({ page, site }) => {
  const source = sourceOf({
    LIFE: 77,
    MONEY: 1234,
    PATH: "3R2D",
    PADDING: "1,0,0,3",
    WATER: 1,
    WAVES: "[(4,0)_(4,3000)];[(1,0)]",
  });
  const player = await openLevel(page, site, source);
  await expect(page.locator(".gauge b")).toHaveText(["77", "1,234", "0/2"]);
  await expect.poll(async () => isRoad(await player.colourAt(4, 3))).toBe(true);
  expect(isGrass(await player.colourAt(7, 3))).toBe(true);
  expect(isGrass(await player.colourAt(2, 1))).toBe(true);
  expect(isWater(await player.colourAt(3, -0.25))).toBe(true);
  await player.hurry();
  await expect(player.lives).toHaveText("76");
  await expect(player.button(/Call now/)).toBeDisabled();

  const dry = await openLevel(page, site, sourceOf(), {}, "dry.tdl");
  await expect.poll(async () => isGrass(await dry.colourAt(0, 0))).toBe(true);
  expect(isWater(await dry.colourAt(3, -1.25))).toBe(false);
});

test("trees grow only with PLANTS=2, and are cleared for 20 gold", async ({ page, site }) => {
  const tree = playerOf(page, sourceOf({ PLANTS: 2 })).treeTile();
  await (await openLevel(page, site, sourceOf({ PLANTS: 1 }))).click(...tree);
  await expect(page.getByText("Pick a tower for this tile")).toBeVisible();
  const player = await openLevel(page, site, sourceOf({ PLANTS: 2 }), {}, "wood.tdl");
  await player.button("Pause").click();
  await player.click(...tree);
  await player.button(/Cut down/).click();
  await player.button(/^Arrow/).click();
  await expect(player.gold).toHaveText("230");
});

test("a level plays the .wav picked with it, and the default track when that is missing", async ({ page, site }) => {
  const heard = await listenTo(page);
  const playing = async () =>
    (await heard()).filter(({ loop, stopped }) => loop && !stopped).map(({ seconds }) => Math.round(seconds));
  await openLevel(page, site, sourceOf({ MUSIC_PATH: "music\\Mine.wav" }));
  await expect(page.getByText("This file has 1 warning.")).toBeVisible();
  await expect.poll(async () => (await playing())[0]).toBeGreaterThan(30);
  await openLevel(page, site, sourceOf({ MUSIC_PATH: "music\\Mine.wav" }), { "mine.wav": wavOf(2) });
  await expect.poll(playing).toEqual([2]);
});

test("an opened level can be removed, and brought back", async ({ page, site }) => {
  await openLevel(page, site, sourceOf());
  await page.goBack();
  const player = playerOf(page, sourceOf());
  await player.button("Remove Trial").click();
  await expect(player.button(/Trial/)).toHaveCount(0);
  await player.button("Undo").click();
  await expect(player.button("Remove Trial")).toBeVisible();
});

test("a track named as the game's own asks before it takes over, and can be removed", async ({ page, site }) => {
  const heard = await listenTo(page);
  const playing = async () => (await heard()).find(({ loop, stopped }) => loop && !stopped)?.seconds;
  const { button } = playerOf(page, sourceOf());
  await page.goto(`${site}tower-defense/`);
  await pick(page, { "glorious.wav": wavOf(2) });
  await button("Close").click();
  await pick(page, { "glorious.wav": wavOf(2) });
  await expect(page.getByRole("dialog")).toContainText("The game has its own file of this name.");
  await expect(page.getByText(/file added|Your music/)).toHaveCount(0);
  await button("Replace it").click();
  await expect.poll(playing).toBeCloseTo(2);
  await button("Remove glorious.wav").click();
  await expect.poll(playing).toBeGreaterThan(30);
  await expect(page.getByText("Your music")).toHaveCount(0);
});
