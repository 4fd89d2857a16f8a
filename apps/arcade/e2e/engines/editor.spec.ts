import { Key } from "selenium-webdriver";
import { decodeEggMap } from "../../../../packages/eggmap/src/index.js";
import { expect, test } from "../../../../scripts/testing/engines/test.js";
import { expectPicture } from "./screen.js";

const BLANK = [0x2b, 0x30, 0x40];

async function create(tab, kind, name, side) {
  await tab.click("button", new RegExp(`^New ${kind}$`));
  await tab.find("dialog input");
  const fields = await tab.driver.findElements({ css: "dialog input" });
  for (const [at, text] of (side ? [name, side, side] : [name]).entries()) {
    await fields[at].click();
    await tab.pressWith(Key.CONTROL, "a");
    await tab.press(String(text));
  }
  await tab.click("button", /^Create$/);
}

/** How many of the board's pixels are sea, grass, and the map's bare sheet. */
async function groundOf(tab) {
  const box = await tab.evaluate(() => document.querySelector(".map-board").getBoundingClientRect());
  const { data, width } = await tab.pixels(".map-canvas");
  const counts = { sea: 0, grass: 0, blank: 0 };
  for (let y = Math.ceil(box.top); y < box.bottom - 1; y++) {
    for (let x = Math.ceil(box.left); x < box.right - 1; x++) {
      const colour = data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3);
      const [red, green, blue] = colour;
      if (BLANK.every((value, at) => value === colour[at])) counts.blank++;
      else if (blue > green && blue > red + 60) counts.sea++;
      else if (green > blue + 40) counts.grass++;
    }
  }
  return counts;
}

/** Runs in the page: a machine so busy that all work overruns its time, and a frame comes only when the test says. */
function overload() {
  const requests = new Map();
  let [now, lastId] = [performance.now(), 1e9];
  window.performance.now = () => (now += 200);
  window.requestAnimationFrame = (callback) => requests.set(++lastId, callback) && lastId;
  window.cancelAnimationFrame = (id) => requests.delete(id);
  window.runFrame = () => {
    for (const [id, callback] of [...requests]) if (requests.delete(id)) callback(now);
  };
}

async function save(tab) {
  await tab.pressWith(Key.CONTROL, "s");
  await expect.poll(() => tab.read(".top-bar .state")).toMatch(/^Saved/);
}

for (const [kind, side] of [
  ["new", undefined],
  ["large", 1000],
]) {
  test(`a ${kind} map is whole after one frame, however busy the machine`, async ({ tab, site }) => {
    await tab.driver.get(`${site}editor/`);
    await tab.find("button", /^New map$/);
    await tab.evaluate(overload);
    await create(tab, "map", "Sea", side);
    await tab.find(".map-canvas");
    // A large one opens on a part of itself. The minimap goes when all of it is in sight.
    await tab.press("0");
    await expect.poll(() => tab.read(".map-minimap", "hidden")).not.toBeNull();
    await tab.evaluate(() => window.runFrame());
    const ground = await groundOf(tab);
    expect(ground.blank).toBe(0);
    expect(ground.sea).toBeGreaterThan(200_000);
  });
}

test("a map is painted on, saved, downloaded, and after a reload cut and pasted", async ({ tab, site, downloadOf }) => {
  // WebKit's screenshot can be a frame behind the page.
  const expectGrass = () => expect.poll(async () => (await groundOf(tab)).grass);
  const drawn = () => expect.poll(() => tab.read(".map-canvas", "aria-busy")).toBe("false");
  await tab.driver.get(`${site}editor/`);
  await create(tab, "map", "Skerry");
  // Off the board, where the brush would show as grass.
  await tab.click("button", /^Layers$/);
  await drawn();
  await expect.poll(() => groundOf(tab)).toMatchObject({ blank: 0, grass: 0 });
  await tab.click(".map-canvas");
  await expect.poll(() => tab.read(".top-bar .state")).toBe("Unsaved");
  await tab.click("button", /^Tiles$/);
  await drawn();
  await expectGrass().toBeGreaterThan(1000);
  const { map } = decodeEggMap(await downloadOf("Skerry.ehm", () => save(tab)));
  expect(map.layers[1].some((element) => element >= 0)).toBe(true);
  // A worker finds them.
  await tab.find("button", /^Problems\s*\d/);

  await tab.driver.navigate().refresh();
  await drawn();
  await expectGrass().toBeGreaterThan(1000);
  expect((await groundOf(tab)).blank).toBe(0);

  for (const key of ["a", "x"]) await tab.pressWith(Key.CONTROL, key);
  await expectGrass().toBe(0);
  await tab.pressWith(Key.CONTROL, "v");
  await expectGrass().toBeGreaterThan(1000);
});

test("a level is typed in, judged by the bot, saved, and there after a reload", async ({ tab, site, downloadOf }) => {
  await tab.driver.get(`${site}editor/`);
  await create(tab, "level", "Bay");
  await tab.click(".cm-line");
  await tab.pressWith(Key.CONTROL, Key.END);
  await tab.press("# typed");
  await expectPicture(tab, ".level-board canvas");
  await tab.find(".level-verdict", /Winnable/);
  expect(String(await downloadOf("Bay.tdl", () => save(tab)))).toContain("# typed");
  await tab.driver.navigate().refresh();
  await tab.find(".cm-line", /# typed/);
});
