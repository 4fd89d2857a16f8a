import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addElements, createEggMap, encodeEggMap, setCell } from "@gridcade/eggmap";
import { eggHunter } from "@gridcade/game-egg-hunter/rules";
import { hashState } from "@gridcade/render-loop";
import { fileOf } from "../../../packages/game-egg-hunter/src/testing/island.js";
import {
  centreOfColour,
  expect,
  PHONE,
  pretendGpu,
  restoreDatabase,
  takeOverFrames,
  test,
} from "../../../scripts/testing/browser.js";
import { fixtureFolder } from "../../../scripts/testing/samples.js";
import { driver } from "./driver.js";
import { button, count, countedIn, pick } from "./page.js";
import { start } from "./player.js";

test("on our island: eggs, an incubator, a hatching, a flight, a landing, a voyage, a passage and a train", async ({
  page,
  site,
}) => {
  const { press, goBy, runTicks, finish } = await start(page, site, /^Play · Duck Island/);
  await goBy(6, 0);
  await expect(count(page, "basket")).toHaveText("2");
  await goBy(4, -1);
  await expect(page.getByText(/Put your \d eggs in the incubator\?/)).toBeVisible();
  await press("!");
  await expect(count(page, "basket")).toHaveText("0");
  await runTicks(9 * 60);
  await expect(count(page, "medal")).toHaveText("1 / 3");

  // From wherever beside the incubator the walk ended, to the cell below it; then to the UFO.
  await press("v");
  await page.keyboard.press("m");
  await expect(page.getByRole("dialog", { name: "Map" })).toBeVisible();
  await page.keyboard.press("m");
  await countedIn(page);
  await runTicks(12);
  const before = await finish();
  await button(page, "Close").click();
  await button(page, "Maps").click();
  await button(page, /^Continue · Duck Island/).click();
  await expect(count(page, "medal")).toHaveText("1 / 3");
  await countedIn(page);
  await runTicks(0);
  const [x, y] = [before.player.cell % 44, Math.floor(before.player.cell / 44)];
  await goBy(15 - x, 15 - y);
  await goBy(0, 4);
  await goBy(0, 4);
  await button(page, /^Take off/).click();
  await runTicks(12);
  await press("^".repeat(12) + ">".repeat(10));
  await press("^!");
  await expect(page.getByText("The UFO needs clear ground")).toBeVisible();
  await press("v!");
  await expect(page.getByText("Walk to step out.")).toBeVisible();

  await press(">>");
  await expect(page.getByText("Sail into a shore")).toBeVisible();
  await press("^^^^^^>>>>>>>>>");
  await expect(page.getByText("Amber Dunes")).toBeVisible();
  await goBy(8, 3);
  await expect(page.getByText("Press a direction to roll")).toBeVisible();
  await press(">");
  await runTicks(100);
  await press("!");
  await expect(button(page, /^Get out/)).toBeVisible();
  await press("!");

  const { player, lands } = await finish();
  expect(player).toMatchObject({ land: 1, vehicle: -1 });
  expect(player.cell % 52).toBeGreaterThan(30);
  expect(lands[0].vehicles.map(({ type, cell }) => [type, cell % 44, Math.floor(cell / 44)]).sort()).toEqual([
    ["boat", 31, 5],
    ["ufo", 25, 11],
  ]);
});

test("a named save, loaded after a reload, goes on exactly as the unsaved game did", async ({ page, site }) => {
  const first = await start(page, site, /^Frost Peaks/);
  await first.press("v<<<<<");
  await button(page, "Menu").click();
  await button(page, "Save or load").click();
  await page.getByLabel("Name of the save").fill("<b>Mine</b>");
  await page.keyboard.press("Enter");
  await expect(button(page, /^<b>Mine<\/b>/)).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Continue").click();
  const goOn = async (game) => {
    await countedIn(page);
    await game.runTicks(0);
    await game.press("v>>^");
    await game.runTicks(900);
    return hashState(eggHunter.save(await game.finish()));
  };
  const unsaved = await goOn(first);

  await page.goto("about:blank");
  await page.goto(`${site}egg-hunter/`);
  await button(page, "Saved games").click();
  await expect(button(page, /^Autosave/)).toBeVisible();
  await takeOverFrames(page);
  await button(page, /^<b>Mine/).click();
  await expect(count(page, "basket")).toBeVisible();
  expect(await goOn(first)).toBe(unsaved);
});

test("what the first release stored opens; a damaged save or map says so, and harms no other", async ({
  page,
  site,
}) => {
  await restoreDatabase(page, site, "egg-hunter-v1.json", (stores) => {
    const { value } = stores.records["egg-hunter/save:named-Before the cave"];
    stores.records["egg-hunter/save:named-Void"] = { version: 1, value: { name: "Void", text: 7 } };
    stores.records["egg-hunter/save:named-Torn"] = {
      version: 1,
      value: { ...value, name: "Torn", text: value.text.slice(0, 300) },
    };
  });
  await page.goto(`${site}egg-hunter/`);
  await expect(button(page, /^Play · Sample/)).toBeVisible();
  await pick(page, "cut.ehm", readFileSync(join(fixtureFolder("ehm"), "grid-too-short.ehm")));
  await expect(page.getByText(/map\.dat: it ends at byte \d+, and should end at byte 2429/)).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Saved games").click();
  for (const name of [/^Torn/, /^Void/]) {
    await button(page, name).click();
    await expect(page.getByText("the save is damaged")).toBeVisible();
    await page.keyboard.press("Escape");
  }
  await button(page, /^Before the cave/).click();
  await expect(count(page, "medal")).toHaveText(/^\d \/ 50$/);
  await expect(count(page, "basket")).toHaveText("1");
});

test("a sheet far wider than any texture draws its last tile, on WebGL", async ({ page, site }) => {
  const map = createEggMap({ width: 40, height: 40 });
  const plain = (...colour) => Uint8Array.from({ length: 4 * 64 * 64 }, (_, at) => colour[at % 4]);
  const grey = plain(90, 90, 90, 255);
  addElements(map, [
    { pixels: grey, type: "player" },
    ...Array(1100).fill({ pixels: grey }),
    { pixels: plain(255, 0, 255, 255) },
  ]);
  setCell(map, 20, 20, 0);
  setCell(map, 22, 21, 1101);
  await pretendGpu(page);
  await page.goto(`${site}egg-hunter/`);
  await pick(page, "wide.ehm", encodeEggMap(map));
  await page.addStyleTag({ content: ".hud { display: none }" });
  const zoom = Math.sqrt(1100 * 700) / 16;
  await expect
    .poll(() => centreOfColour(page, [255, 0, 255]))
    .toEqual({ x: expect.closeTo(550 + 2 * zoom, -0.3), y: expect.closeTo(350 + zoom, -0.3) });
  expect(
    await page.locator(".world").evaluate((canvas) => canvas.getContext("webgl2").getParameter(0x0d33)),
  ).toBeLessThan(1102 * 64);
});

test("a linked map that is opened later is offered to the game in progress", async ({ page, site }) => {
  const first = fileOf("~@.O~", { title: "First", passages: [{ x: 3, y: 0, to: { map: "second.ehm", x: 0, y: 0 } }] });
  await page.goto(`${site}egg-hunter/`);
  for (const [name, bytes] of [
    ["first.ehm", first.bytes],
    ["second.ehm", fileOf("@.e~").bytes],
  ]) {
    await pick(page, name, bytes);
    await driver.advance(page);
    await page.goBack();
  }
  await button(page, /^First/).click();
  await button(page, "Start again").click();
  await expect(button(page, "Undo")).toBeVisible();
  await expect(count(page, "basket")).toHaveText("0");
  await page.keyboard.down("ArrowRight");
  await expect(count(page, "basket")).toHaveText("1");
});

test("it keeps the default map that is chosen", async ({ page, site }) => {
  await page.goto(`${site}egg-hunter/`);
  await button(page, "Make Amber Dunes the default").click();
  await expect(button(page, /^Play · Amber Dunes/)).toBeVisible();
  await page.reload();
  await button(page, /^Play · Amber Dunes/).click();
  await expect(count(page, "medal")).toHaveText("0 / 6");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a held finger leads the player on, and a won map leads to the next", async ({ page, site }) => {
    await page.goto(`${site}egg-hunter/`);
    await pick(page, "b.ehm", fileOf("@.~", { title: "Second" }).bytes);
    await expect(count(page, "basket")).toBeVisible();
    await page.goBack();
    await pick(page, "a.ehm", fileOf("@.......eN.~~~~~", { quotas: [1], timings: { hatch: 0.1 } }).bytes);
    await expect(count(page, "medal")).toHaveText("0 / 1");
    await expect(count(page, "egg")).toHaveText("1");
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: 180, y: 320 });
    await touch("touchMove", { x: 225, y: 320 });
    await expect(button(page, /^Deposit/)).toBeVisible();
    await touch("touchEnd");
    await button(page, /^Deposit/).click();
    await button(page, "On to Second").click();
    await expect(count(page, "medal")).toHaveText("0 / 1");
    await expect(page.getByRole("dialog")).toBeHidden();
  });

  test("taps gather and deposit eggs, and the last quota ends the game", async ({ page, site }) => {
    await page.goto(`${site}egg-hunter/`);
    await pick(page, "sample.ehm", readFileSync(join(fixtureFolder("maps"), "one-quota.ehm")));
    await expect(count(page, "basket")).toBeVisible();
    const { goBy, runTicks } = await start(page, site, /^Sample/, "tap");
    await goBy(1, 0);
    await goBy(2, 0);
    await button(page, /^Deposit/).tap();
    await runTicks(200);
    await expect(page.getByRole("heading", { name: "All medals won!" })).toBeInViewport();
    await page.keyboard.press("Space");
    await button(page, "Maps").tap();
    await expect(page.getByRole("img", { name: "1 quota of 1 met" })).toBeVisible();
  });
});
