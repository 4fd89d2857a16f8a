import { fileOf, STILL } from "../../../packages/game-egg-hunter/src/testing/island.js";
import { expect, PHONE, test as withOurMaps } from "../../../scripts/testing/browser.js";
import { button, gameFrame, openFile, openHome, pickFiles, press, test } from "./editor-page.js";
import { place, wholeBoard } from "./map-board.js";

const paneOf = (page) => page.getByRole("region", { name: "Verdict" });
const through = (x, y, toX, toY, map) => ({ x, y, to: { ...(map && { map }), x: toX, y: toY } });

/** Each passage leads to one egg and an incubator, with no way back. The quota takes both eggs. */
const FORK = fileOf("~~~~~~~~~~~~~~~ ~O@O~.eN.~.eN.~", {
  quotas: [2],
  timings: { ...STILL, hatch: 1, duckShortestLife: 1, duckLongestLife: 1, duckStep: 0.2, layChance: 0 },
  passages: [through(1, 1, 5, 1), through(3, 1, 10, 1)],
});

withOurMaps("our island is won across its linked maps, and the replay plays to the win", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openHome(page, site);
  await button(page, "Edit a copy of 1-duck-island.ehm").click();
  await button(page, "Winnable Verdict").click();
  const pane = paneOf(page);
  await expect(pane.getByRole("heading", { name: "Winnable" })).toBeInViewport();
  await expect(pane).toContainText("The bot hatched 24 ducks");
  await expect(pane).toContainText(/Difficulty \d of 5/);
  await expect(pane).toContainText("2-amber-dunes.ehm");

  await button(pane, "Watch the win").click();
  const game = gameFrame(page);
  await game.getByRole("slider").press("End");
  await expect(game.getByText("End of the replay")).toBeVisible();
  await expect(game.locator(".replay-summary")).toHaveText(/ 24$/);
  await expect(game.getByRole("alert")).toHaveCount(0);
});

test("the verdict follows an edit, its undo, and the library's copy of a linked map", async ({ page, site }) => {
  const timings = { hatch: 1 };
  const home = fileOf("~....~ ~N.@O~ ~~~~~~", { quotas: [1], timings, passages: [through(4, 1, 2, 0, "cave.ehm")] });
  const cave = (picture) => ["cave.ehm", fileOf(picture, { passages: [through(1, 0, 3, 1, "home.ehm")] }).bytes];
  await openHome(page, site);
  await pickFiles(page, ["home.ehm", home.bytes], cave("#O.e#"));
  await button(page, "Edit home.ehm").click();
  await button(page, /^Verdict/).click();
  const pane = paneOf(page);
  await expect(pane.getByRole("heading", { name: "Winnable" })).toBeVisible();
  await expect(pane).toContainText("cave.ehm");

  const board = await wholeBoard(page, 6, 3);
  await press(page, "e");
  await board.click([1, 1]);
  await expect(pane.getByRole("heading", { name: "Cannot be won" })).toBeVisible();
  await expect(button(pane, /^Watch/)).toHaveCount(0);
  await button(page, /^Undo/).click();
  await expect(pane.getByRole("heading", { name: "Winnable" })).toBeVisible();

  const other = await page.context().newPage();
  await openHome(other, site);
  await pickFiles(other, cave("#O.##e#"));
  await button(other, /^Replace/).click();
  await page.bringToFront();
  await expect(pane.getByRole("heading", { name: "Cannot be won" })).toBeVisible();
});

test("on a large map the bot waits to be asked, shows its progress and stops, and an edit makes a verdict stale", async ({
  page,
  site,
}) => {
  const sea = Array.from({ length: 319 }, () => "~".repeat(320));
  const large = (meta) => fileOf(["~@ed..N.".padEnd(320, "~"), ...sea].join(" "), meta).bytes;
  await openHome(page, site);
  await pickFiles(
    page,
    ["quick.ehm", large({ quotas: [1] })],
    ["endless.ehm", large({ quotas: [200], timings: STILL })],
  );
  const pane = paneOf(page);

  await button(page, "Edit endless.ehm").click();
  await button(page, /^Verdict/).click();
  await button(pane, "Playtest").click();
  await expect(pane).toContainText(/Best so far: \d+ of 200 hatched/);
  await button(pane, "Stop").click();
  await expect(pane).toContainText("The bot has not played this version.");

  await button(page, "Library (Esc)").click();
  await button(page, "Edit quick.ehm").click();
  await button(page, /^Verdict/).click();
  await button(pane, "Playtest").click();
  await expect(button(pane, "Watch the win")).toBeEnabled();
  await press(page, "Control+a", "Delete");
  await expect(pane).toContainText("The bot has not played this version.");
  await expect(pane.locator(".verdict-report button")).toBeDisabled();
});

test.describe("on a phone, in French", () => {
  test.use({ ...PHONE, locale: "fr-FR" });

  test("with no win, it says how far the bot got, and shows where it stopped", async ({ page, site }) => {
    await openFile(page, site, "fork.ehm", FORK.bytes);
    await button(page, /^Verdict/).tap();
    const pane = paneOf(page);
    await expect(pane.getByRole("heading", { name: "Aucune victoire trouvée" })).toBeVisible();
    await expect(pane).toContainText("1 canard sur 2 : il ne restait aucun œuf à sa portée");
    expect(await page.locator(".map-tabs").evaluate((tabs) => tabs.scrollWidth)).toBe(360);
    await button(pane, "Voir où il s’est arrêté").tap();
    await expect(place(page)).toHaveText(/^(?:[56]|1[01]), 1$/);
    await button(pane, "Voir son meilleur essai").tap();
    await expect(gameFrame(page).getByRole("slider")).toBeVisible();
  });
});
